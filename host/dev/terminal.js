import { spawn } from "node:child_process"
import { once } from "node:events"
import { writeGames } from "../build/dist.js"

const ADVICE = "Save to try again, or stop with Ctrl-C."

/**
 * Runs `qbert` with `args` for each build. Quitting the game ends this program too.
 * @param {string[]} args
 * @returns {import("./main.js").Player}
 */
export function playInTerminal(args) {
    /** @type {import("node:child_process").ChildProcess | undefined} */
    let game

    /** @param {number | null} code */
    function onExit(code) {
        game = undefined
        if (code !== 1) process.exit(0)
        console.error(ADVICE)
    }

    return {
        async play(games) {
            writeGames("dist", games)
            game = spawn(process.execPath, ["dist/cli.js", ...args], { stdio: "inherit" })
            game.on("exit", onExit)
        },
        async stop() {
            if (game?.off("exit", onExit).kill()) await once(game, "exit")
            game = undefined
        },
        fail: message => console.error(`${message}\n${ADVICE}`),
    }
}
