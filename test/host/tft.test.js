// The TFT's painter on the VM, with a stand-in for the glass, beside the page's painter.
import assert from "node:assert/strict"
import { test } from "node:test"
import { compileProgram, outputOf } from "../support/programs.js"
import { LargeStage } from "../support/stage.js"

const SIZE = 240
const lines = await outputOf(await compileProgram("test/host/fixtures/tft.ts"))
const overload = lines.indexOf("overload")

/** Shows the logged patches on a glass and the logged calls on a page, and yields each event. */
function* replay(log) {
    const page = new LargeStage()
    const glass = new Uint32Array(SIZE * SIZE)
    let [window, palette, pixels] = []
    for (const line of log) {
        const [kind, ...words] = line.split(" ")
        const time = Number(words[0])
        if (kind === "select") [window, pixels] = [words.map(Number), ""]
        else if (kind === "palette") palette = Buffer.from(words[0], "hex")
        else if (kind === "pixels") pixels += words[0]
        else if (kind === "call") {
            const [method, ...args] = JSON.parse(words.slice(1).join(" "))
            page.model.now = time
            page.model[method](...args)
        } else if (kind === "fill") {
            const [left, top, width, height] = window
            const bytes = Buffer.from(pixels, "hex")
            assert.ok(height % 2 === 0 && left + width <= SIZE && top + height <= SIZE, `${window}`)
            // An image is its columns, each with two pixels a byte.
            for (let x = 0; x < width; x++) {
                for (let y = 0; y < height; y++) {
                    const colour =
                        (bytes[(x * bytes.length) / width + (y >> 1)] >> (4 * (y & 1))) & 15
                    glass[(top + y) * SIZE + left + x] = palette.readUIntBE(3 * colour, 3)
                }
            }
        }
        yield { kind, time, page, glass, window }
    }
}

test("the TFT has the page's pixels, in mid-motion and after it has fallen behind", () => {
    assert.equal(lines.at(-1), "end")
    let [looks, inMotion] = [0, 0]
    for (const { kind, time, page, glass } of replay(lines.slice(0, overload))) {
        if (kind !== "look") continue
        const wrong = page.pixelsAt(time).findIndex((colour, i) => colour !== glass[i])
        assert.equal(wrong, -1, `look ${looks}: ${wrong % SIZE}, ${Math.floor(wrong / SIZE)}`)
        looks++
        if (page.model.frameAt(time).changesAt === time) inMotion++
    }
    assert.ok(inMotion > looks / 2, `${inMotion} of ${looks}`)
})

test("under load the TFT leaves no trail, forgets no sprite and keeps no text waiting", () => {
    const TEXT_ROWS = 20 * SIZE
    const count = (pixels, colour) => pixels.reduce((sum, it) => sum + (it === colour), 0)
    const frames = new Map()
    let [patches, patchesSinceText] = [0, 0]
    for (const { kind, time, page, glass, window } of replay(lines.slice(overload))) {
        if (kind === "call") patchesSinceText = 0
        // The first patches are the whole stage, in turn with the sprites.
        if (kind !== "fill" || patches++ < 40) continue
        frames.set(window[1], (frames.get(window[1]) ?? 0) + 1)
        const wanted = page.pixelsAt(time)
        const [{ picture }] = page.model.frameAt(time).pictures
        const bar =
            page.model.colours[parseInt(page.model.art.pictures[picture].large.rows[5][9], 16)]
        assert.equal(count(glass, bar), count(wanted, bar), `at ${time} ms`)
        if (++patchesSinceText > 3)
            assert.deepEqual(glass.subarray(0, TEXT_ROWS), wanted.subarray(0, TEXT_ROWS))
    }
    const busy = [...frames.values()].filter(it => it >= 10)
    assert.equal(busy.length, 15, `${[...frames]}`)
})
