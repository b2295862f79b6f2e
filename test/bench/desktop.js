import { spawn } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { startSimulator } from "devicescript-qbert"
import { startGame } from "../support/cabinet.js"
import { playUntil } from "../support/qbert-bot.js"
import { survey } from "../support/qbert.js"
import { timeRow } from "./figures.js"

const RUNS = 5

/** From starting the command on a pseudo-terminal until the title's last line is out. */
async function timeToTitle() {
    const home = mkdtempSync(join(tmpdir(), "qbert-"))
    const start = performance.now()
    const child = spawn("socat", ["-", "exec:node dist/cli.js,pty,setsid,ctty"], {
        env: { ...process.env, XDG_DATA_HOME: home },
    })
    let output = ""
    for await (const bytes of child.stdout) if ((output += bytes).includes("7 9 1 3")) break
    const millis = performance.now() - start
    child.kill()
    rmSync(home, { recursive: true })
    return output.includes("7 9 1 3") ? millis : NaN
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
    const [titles, games] = [[], []]
    const game = await recordFullGame(seed)
    for (let i = 0; i < RUNS; i++) {
        titles.push(await timeToTitle())
        games.push(await timeGame(game))
    }
    return [
        timeRow("Desktop: qbert to title", titles, "max", 700),
        timeRow("Desktop: a simulated two-minute game", games, "max", 500),
    ]
}
