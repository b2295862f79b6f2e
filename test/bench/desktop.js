import { execFileSync } from "node:child_process"
import { appendFileSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { sha256 } from "../../dist/scores/file.js"
import { seal } from "../../src/shell/saves.ts"
import { unsignedEntry } from "../../src/shell/table.ts"
import { copyProject } from "../support/project.js"
import { inPty } from "./pty.js"
import { startSimulator } from "devicescript-qbert"
import { startGame } from "../support/cabinet.js"
import { playUntil } from "../support/qbert-bot.js"
import { survey } from "../support/qbert.js"
import { timeRow } from "./figures.js"

const RUNS = 5
/** What `npm run dev` runs once the project is built. */
const DEV = JSON.parse(readFileSync("package.json")).scripts.dev.split("&& ").at(-1)

async function timeToTitle(lines) {
    const line = (_, i) =>
        seal(`scores${1 + (i % 4)} ${unsignedEntry((i * 7919) % 5000, `${1e7 + i}`)} 1`, sha256)
    const terminal = inPty("node dist/cli.js", {
        journal: Array.from({ length: lines }, line).join("\n"),
    })
    const millis = await terminal.time(/g start/)
    await terminal.close()
    return millis
}

function timeCheck(board) {
    const start = performance.now()
    execFileSync(process.execPath, ["dist/cli.js", "check", board])
    return performance.now() - start
}

/** From saving a source file in `npm run dev` until the game is on the screen again. */
async function timeSaves() {
    let remove
    const cwd = copyProject({ after: action => (remove = action) }, "dist")
    const terminal = inPty(`${DEV} --game qbert`, { cwd })
    const times = []
    await terminal.time(/TIME/)
    for (let i = 0; i < 3; i++) {
        await sleep(5000)
        const save = () => appendFileSync(join(cwd, "src/games/qbert/rules.ts"), "// changed\n")
        times.push(await terminal.time(/Building[^]*TIME/, save))
    }
    await terminal.close()
    remove()
    return times
}

async function repeat(measure) {
    const values = []
    for (let i = 0; i < RUNS; i++) values.push(await measure())
    return values
}

/** The keys and waits of a game that lasts its two minutes. */
async function recordFullGame(seed) {
    for (; ; seed++) {
        const board = await startGame("g", { seed })
        const start = board.cabinet.vm.now - 250
        const keys = [[0, "g"]]
        const type = board.type.bind(board)
        board.type = key => keys.push([board.cabinet.vm.now - start, key]) && type(key)
        await playUntil(board, survey(board.screen), () => false)
        if (board.panel.lives > 0) return { seed, keys }
    }
}

/** Replays it from power-up, so that the time is the simulator's and not the bot's. */
async function timeGame({ seed, keys }) {
    const start = performance.now()
    const board = await startSimulator({ seed, onOutput: () => {} })
    let now = 0
    for (const [time, key] of [...keys, [120_100, ""]]) {
        await board.advance(time - now)
        board.type(key)
        now = time
    }
    return board.panel.rgb === "purple" && board.panel.lives > 0 ? performance.now() - start : NaN
}

export async function desktop(seed) {
    const game = await recordFullGame(seed)
    const checks = await repeat(() => timeCheck("bomb_pico"))
    return [
        timeRow("Desktop: qbert to title", await repeat(() => timeToTitle(0)), "max"),
        timeRow(
            "Desktop: the same with 1,000 journal lines",
            await repeat(() => timeToTitle(1000)),
            "max",
        ),
        timeRow("Desktop: the same with 10,000", await repeat(() => timeToTitle(10_000)), "max"),
        timeRow("Desktop: qbert check, on the largest board", checks, "max"),
        timeRow("Desktop: save to playing, in npm run dev", await timeSaves(), "max"),
        timeRow("Desktop: a simulated two-minute game", await repeat(() => timeGame(game)), "max"),
    ]
}
