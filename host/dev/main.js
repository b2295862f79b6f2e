// `npm run dev`: plays the firmware, and builds it again on every save. It takes qbert's own options.
import { buildDist, buildGames } from "../build/dist.js"
import { BuildError } from "../build/sources.js"
import { needsBuild } from "../build/stale.js"
import { playInPage } from "./page.js"
import { watchSaves } from "./saves.js"
import { playInTerminal } from "./terminal.js"

/**
 * Where the game is played.
 * @typedef {object} Player
 * @property {() => Promise<void>} stop
 * @property {(games: import("../build/dist.js").Games) => Promise<void>} play
 * @property {() => void} [playDist] Plays what is already built.
 * @property {(message: string) => void} fail
 */

const args = process.argv.slice(2)
const nextSave = watchSaves("src")
const player = args[0] === "web" ? await playInPage(args.slice(1)) : playInTerminal(args)

async function buildAndPlay() {
    console.log("Building...")
    try {
        const games = await buildGames()
        const isWhole = needsBuild(["host"])
        if (isWhole) await buildDist(games)
        if (isWhole && player.playDist) player.playDist()
        else await player.play(games)
    } catch (error) {
        if (!(error instanceof BuildError)) throw error
        player.fail(error.message)
    }
}

if (player.playDist && !needsBuild(["src", "host"])) {
    player.playDist()
    // This only makes the first save as quick as later ones, and that will name any mistake.
    await buildGames().catch(() => {})
} else await buildAndPlay()

for (;;) {
    await nextSave()
    await player.stop()
    await buildAndPlay()
}
