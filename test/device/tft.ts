import { describe, expect, test } from "@devicescript/test"
import { createTftDriver } from "../../src/drivers/tft"
import { paintMargins } from "../../src/stage/tft/margins"
import { FakePin } from "./fakes"

/** What a driver does as it starts: each command in hex with its parameter, and each reset. */
async function startUp(isILI9341: boolean, invert: boolean, bgr: boolean) {
    const dc = new FakePin()
    let told = ""
    const driver = createTftDriver({
        write: async bytes => {
            told += `${dc.value === 0 ? " " : "="}${bytes.toString("hex")}`
        },
        sleep: async () => {},
        dc,
        reset: new FakePin(high => (told += high ? "" : " reset")),
        isILI9341,
        invert,
        bgr,
        rotation: 90,
        offsetX: 0,
        offsetY: 0,
    })
    await driver.initialise()
    return told
}

describe("TFT driver", () => {
    test("sends a byte before the reset, and sets the colours that it is asked for", async () => {
        const start = " 00 reset 01 11 3a=55 13 29"
        expect(await startUp(false, true, false)).toBe(`${start} 36=60 21`)
        expect(await startUp(false, false, true)).toBe(`${start} 36=68`)
        expect(await startUp(true, false, true)).toBe(`${start} 36=28`)
        expect(await startUp(true, true, false)).toBe(`${start} 36=20 21`)
    })
})

/** Each rectangle that is painted, with the number of pixels that it gets and their colour. */
async function margins(spareWidth: number, spareHeight: number) {
    const painted: string[] = []
    let place = ""
    let pixels = 0
    await paintMargins(
        {
            select: async (x, y, width, height) => {
                place = `${x},${y} ${width}x${height}`
                pixels = 0
                painted.push(place)
            },
            fill: async (image, palette) => {
                pixels += image.width * image.height
                const colour = palette.slice(0, 3).toString("hex")
                painted[painted.length - 1] = `${place} ${pixels} ${colour}`
            },
        },
        spareWidth,
        spareHeight,
    )
    return painted.join("; ")
}

describe("a panel's margins", () => {
    test("are filled exactly, in the stage's background", async () => {
        expect(await margins(0, 0)).toBe("")
        expect(await margins(80, 0)).toBe("-40,0 40x240 9600 080810; 240,0 40x240 9600 080810")
        expect(await margins(0, 3)).toBe("0,-1 240x1 240 080810; 0,240 240x2 480 080810")
    })
})
