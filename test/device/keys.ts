import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { Random } from "../../src/games/random"
import { Key } from "../../src/input/keys"
import { createKeyDecoder } from "../../src/terminal/decoder"

/** The keys in `text`, fed a byte at a time with `gap` ms between. Arrows come out as ^ v > <. */
function decode(text: string, gap = 0, decoder = createKeyDecoder()) {
    const bytes = Buffer.from(text)
    let keys = ""
    for (let i = 0; i < bytes.length; i++) {
        const key = decoder(bytes[i], i * gap)
        if (key >= Key.Up) keys += "^v><".charAt(key - Key.Up)
        else if (key > Key.RestOfEnter) keys += String.fromCharCode(key)
    }
    return keys
}

/** Pairs of what a terminal sends and the keys that it means. */
const SAMPLES = [
    ["w", "w"],
    ["S", "s"],
    ["7", "7"],
    [" ", " "],
    ["\t", "\t"],
    ["\x7f", "\b"],
    ["\r\n", "\r"],
    ["\n\r", "\r"],
    ["\r\0", "\r"],
    ["\x1b[A", "^"],
    ["\x1bOB", "v"],
    ["\x1b[1;5C", ">"],
    ["\x1bO2D", "<"],
    ["\x1b\x1b[A", "^"],
    ["\x1b[3~", ""],
    ["\x1b[15;2~", ""],
    ["\x1b[7$", ""],
    ["\x1b[[A", ""],
    ["\x1bOP", ""],
    // The keypad in application mode, and with NumLock off.
    ["\x1bOMx", "\rx"],
    ["\x1bOw", "7"],
    ["\x1bOq", "1"],
    ["\x1b[H", "7"],
    ["\x1b[F", "1"],
    ["\x1b[1~", "7"],
    ["\x1b[4~", "1"],
    ["\x1b[5~", "9"],
    ["\x1b[6~", "3"],
    // The same keys on a Russian layout.
    ["цфывЦП", "wasdwg"],
    ["\x1bg", ""],
    ["\x1b(B", ""],
    ["\x1b[?1;2c", ""],
    ["\x1b[>0A", ""],
    ["\x1b[2 q", ""],
    ["\x1b[M wd", ""],
    ["\x1b[<0;9;1M", ""],
    ["\x1b]11;rgb:a/d/7\x07", ""],
    ["\x1bP>|tmux 3\x1b\\", ""],
    ["\x01", ""],
    ["é€", ""],
]

describe("key decoder", () => {
    test("reads each sample whole, also with 15 ms between bytes", async () => {
        for (const sample of SAMPLES) {
            expect(decode(sample[0] + "x")).toBe(sample[1] + "x")
            expect(decode(sample[0] + "x", 15)).toBe(sample[1] + "x")
            await ds.sleep(1)
        }
    })

    test("takes CR, LF and CR LF for one Enter each", () => {
        expect(decode("\r\r\n\n\n")).toBe("\r\r\r\r")
    })

    test("forgets a lone ESC within 300 ms", () => {
        expect(decode("\x1bg", 300)).toBe("g")
    })

    test("times an unfinished sequence from its start, however many keys follow", () => {
        expect(decode("\x1b]ssssss", 100)).toBe("sssss")
    })

    test("property: samples in any order never disturb each other", async () => {
        const random = new Random(1)
        const decoder = createKeyDecoder()
        for (let i = 0; i < 300; i++) {
            const sample = SAMPLES[random.below(SAMPLES.length)]
            expect(decode(sample[0], 0, decoder)).toBe(sample[1])
            await ds.sleep(1)
        }
    })

    test("property: after any noise and a rest, a key is a key", async () => {
        const random = new Random(2)
        const decoder = createKeyDecoder()
        const troublesome = Buffer.from("\x1b\x1b[O]M;1\r")
        for (let now = 0; now < 100000; now += 1000) {
            for (let i = random.below(12); i > 0; i--) {
                const pick = random.below(troublesome.length + 4)
                decoder(pick < troublesome.length ? troublesome[pick] : random.below(256), now)
            }
            expect(decoder(0x44, now + 300)).toBe(0x64)
            await ds.sleep(1)
        }
    })
})
