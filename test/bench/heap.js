// Runs the firmware in a heap of 40 KB, where running out is a panic.
import { loadCatalogue } from "../../dist/firmware.js"
import { Simulator } from "../../dist/simulator/simulator.js"
import { sha256 } from "../../dist/scores/file.js"
import { seal } from "../../src/shell/saves.ts"
import { TOP_TEN, unsignedEntry } from "../../src/shell/table.ts"
import { compileProgram } from "../support/programs.js"
import { jitter, row } from "./figures.js"

const HEAP = 40 * 1024
const BALLAST = Buffer.alloc(24 * 1024, 0xb5)
/** The top byte of a heap block's header word is its kind, and the rest its size in words. */
const [FREE, LAST] = [0x01, 0x0f]
/**
 * Readings at rest scatter by some 250 bytes, as the allocator rounds blocks up. So growth is how
 * far a set of readings lies above an earlier set, with enough games between to show any leak.
 */
const READINGS = 8
const HUNDREDS = 4
export const GAME_KEYS = "1234"
const KEYS = [
    "w",
    "a",
    "s",
    "d",
    "s",
    "d",
    "\x1b[A",
    "\x1b[B",
    "\x1b[C",
    "\x1b[D",
    "\t",
    "\r",
    "1",
    "3",
]

/** Full tables of high scores, as those take the most room. */
export const settings = {
    read: () =>
        [...GAME_KEYS].map(key => [
            `scores${key}.a`,
            JSON.stringify(seal(unsignedEntry(1, "0123abcd").repeat(TOP_TEN), sha256)),
        ]),
    write: () => {},
}

/** What is not free after the ballast, once the collector has run. */
async function liveBytes(board, millis = 0) {
    const { module } = board.cabinet.vm
    let most = 0
    module._jd_em_devs_enable_gc_stress(1)
    for (let waited = 0; waited <= millis; waited += 2) {
        board.type("\0")
        const memory = Buffer.from(module.HEAPU8.buffer)
        let free = 0
        for (
            let block = memory.indexOf(BALLAST) + BALLAST.length;
            (memory[block + 3] & 0xf) !== LAST;
        ) {
            const size = 4 * memory.readUIntLE(block, 3)
            if (memory[block + 3] === FREE) free += size
            block += size
        }
        most = Math.max(most, HEAP - free)
        await board.advance(2)
    }
    module._jd_em_devs_enable_gc_stress(0)
    return most
}

/** Plays a game at random, calling `watch` now and then. */
export async function playBlind(type, wait, gameKey, random, watch = () => {}) {
    for (const keys of [`my${gameKey}`, "g"]) {
        type(keys)
        await watch()
        await wait(300)
    }
    for (let i = 0; i < 60; i++) {
        type(KEYS[Math.floor(random() * KEYS.length)])
        if (i % 15 === 0) await watch()
        await wait(200)
    }
    // That may have begun a signing, where each letter is a letter.
    type("\r")
    await wait(300)
}

export async function heap(seed) {
    const random = jitter(seed)
    const board = await Simulator.start(
        await compileProgram("test/bench/cramped.ts"),
        loadCatalogue().art,
        { settings },
    )
    const play = (game, watch) =>
        playBlind(
            keys => board.type(keys),
            ms => board.advance(ms),
            GAME_KEYS[game % GAME_KEYS.length],
            random,
            watch,
        )
    const readingsAtRest = async () => {
        const readings = []
        for (let game = 0; game < READINGS; game++) {
            await play(game)
            board.type("\r\rmy1")
            await board.advance(1000)
            readings.push(await liveBytes(board))
        }
        return readings
    }
    let peak = 0
    for (let game = 0; game < GAME_KEYS.length; game++) {
        await play(game, async () => (peak = Math.max(peak, await liveBytes(board, 60))))
    }
    for (let game = 0; game < 100; game++) await play(game)
    const before = Math.max(...(await readingsAtRest()))
    for (let game = 0; game < 100 * HUNDREDS; game++) await play(game)
    board.type(Uint8Array.from({ length: 100_000 }, () => 128 + 128 * random()))
    // Some of the noise is letters of a Russian keyboard, which may have paused the game.
    await board.advance(1000)
    if (board.panel.rgb === "blue") board.type("p")
    const after = Math.min(...(await readingsAtRest()))
    return [
        row("Peak live heap, running in a heap of 40 KB", peak / 1024, "KB"),
        row(
            "Heap growth for each 100 games, with 100 KB of noise",
            Math.max(0, after - before) / HUNDREDS,
            "B",
        ),
    ]
}
