import { fork } from "node:child_process"
import { once } from "node:events"
import { writeFileSync } from "node:fs"
import { writeGames } from "../build/dist.js"

const STANDBY = new URL("standby.js", import.meta.url)
const ADVICE = "Save to try again, or stop with Ctrl-C."
/** A save builds only what the simulator needs, so `qbert flash` must not take what is left in dist. */
const OUTDATED = "The handheld's firmware is older than your last save. Run: npm run build"

/**
 * Runs `qbert` with `args` for each build. Quitting the game ends this program too.
 * @param {string[]} args
 * @returns {import("./main.js").Player}
 */
export function playInTerminal(args) {
    let game = standBy()
    let isPlaying = false

    function standBy() {
        return fork(STANDBY, args, { execArgv: [] }).on("exit", onExit)
    }

    /** @param {number | null} code */
    function onExit(code) {
        if (code !== 1) process.exit(0)
        console.error(ADVICE)
    }

    function playDist() {
        isPlaying = true
        game.send("play")
    }

    return {
        async play(games) {
            writeGames("dist", games)
            writeFileSync("dist/handheld.txt", OUTDATED)
            playDist()
        },
        playDist,
        async stop() {
            if (!isPlaying) return
            isPlaying = false
            if (game.off("exit", onExit).kill()) await once(game, "exit")
            // No sooner, as Node ends by putting the terminal back as it was when it started.
            game = standBy()
        },
        fail: message => console.error(`${message}\n${ADVICE}`),
    }
}
