// What the firmware sends, measured on the simulator, which sends the very same bytes as a board.
import { execFileSync, spawnSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { loadOptimiser } from "../../host/build/devs.js"
import { powerUp, startGame } from "../support/cabinet.js"
import { playUntil } from "../support/qbert-bot.js"
import { survey } from "../support/qbert.js"
import { row } from "./figures.js"

const NCURSES = ".devicescript/ncurses"
const GAMES = 4
const WHITE = 7

const frameOf = screen =>
    Buffer.from(
        screen.cells
            .flat()
            .flatMap(({ char, ink, paper }) => [
                char.charCodeAt(0),
                ink < 0 ? WHITE : ink,
                Math.max(paper, 0),
            ]),
    )

/** Plays a whole game, and gives the bytes it took and each picture that it showed. */
async function recordGame(seed, theme) {
    const board = await powerUp({ seed })
    await board.send(theme)
    const { screen } = board
    const start = screen.bytes
    await board.send("g")
    const frames = []
    const levelChanges = []
    let [seen, level] = [0, 1]
    const snap = () => {
        if (screen.bytes !== seen) frames.push(frameOf(screen))
        seen = screen.bytes
    }
    const squares = survey(screen)
    while (board.panel.rgb !== "purple") {
        let before
        await playUntil(board, squares, () => {
            if (
                screen.number("LEVEL") > level ||
                board.panel.digit !== Math.min(level, 15).toString(16).toUpperCase()
            )
                return true
            snap()
            before = screen.bytes
        })
        await board.advance(30)
        // A level that ends with a lost life has a curse to draw as well.
        if (level++ < 9 && board.panel.rgb === "green") levelChanges.push(screen.bytes - before)
    }
    await board.advance(100)
    snap()
    return { bytes: screen.bytes - start, frames, levelChanges }
}

async function againstNcurses(seed, name, theme, TERM) {
    const games = []
    for (let i = 0; i < GAMES; i++) games.push(await recordGame(seed + i, theme))
    const env = { TERM, LINES: "24", COLUMNS: "80" }
    const sum = size => games.reduce((total, game) => total + size(game), 0)
    const ours = sum(({ bytes }) => bytes)
    const shown = args =>
        sum(
            ({ frames }) =>
                execFileSync(NCURSES, args, { env, input: Buffer.concat(frames) }).length,
        )
    const theirs = Math.min(shown([]), shown(["bold"]))
    const measure = `Bytes a game in ${name} text, against ncurses on TERM=${TERM}`
    return { games, row: row(measure, ours / theirs, "x", GAMES) }
}

/** At level 1 the first tick ends at 500 ms, with no enemy yet and no new second. */
async function quietTickBytes(seed) {
    const board = await startGame("g", { seed })
    const { bytes } = board.screen
    await board.advance(700)
    return board.screen.bytes - bytes
}

export async function bytes(seed) {
    const compiled = spawnSync("cc", ["-O", "-o", NCURSES, "test/bench/ncurses.c", "-lncurses"])
    if (compiled.status !== 0) throw new Error("The comparison needs cc and libncurses-dev.")
    const { roomOf } = await loadOptimiser()
    const colour = await againstNcurses(seed, "colour", "", "xterm")
    const plain = await againstNcurses(seed, "plain", "t", "vt220")
    const levelChanges = plain.games.flatMap(game => game.levelChanges)
    return [
        colour.row,
        plain.row,
        row(
            "Bytes for a level change, plain, max",
            Math.max(...levelChanges),
            "B",
            levelChanges.length,
        ),
        row("Bytes for a tick where nothing changes", await quietTickBytes(seed), "B"),
        ...["firmware", "handheld"].flatMap(name => {
            const { code, store } = roomOf(readFileSync(`dist/${name}.devs`))
            return [
                row(`Room that the ${name} leaves in the VM's code`, code, "B"),
                row(`Room that the ${name} leaves in a Pico's store`, store, "B"),
            ]
        }),
    ]
}
