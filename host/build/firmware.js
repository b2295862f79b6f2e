import { mkdirSync, rmSync, writeFileSync } from "node:fs"
import { BuildError, compile, loadOptimiser } from "./devs.js"

const SHIPPED_GAMES = ["qbert", "arcade", "shooter", "bomb"]

class TooLarge extends BuildError {}

/**
 * Builds `src/NAME.ts` into dist, where `loadFirmware(name)` finds it, and prints the room left.
 * @param {string} name
 */
export async function buildFirmware(name) {
    const entry = `src/${name}.ts`
    const program = await compile(entry)
    const { excessOf, roomOf, sizeReport } = await loadOptimiser()
    const excess = excessOf(program.bytecode)
    if (excess) {
        throw new TooLarge(
            `${entry} is ${excess}. These bytes are taken:\n${sizeReport(program, program.info)}\n` +
                "Make a game smaller, or take one out of src/games/list.json.",
        )
    }
    mkdirSync("dist", { recursive: true })
    writeFileSync(`dist/${name}.json`, program.debugInfo)
    writeFileSync(`dist/${name}.devs`, program.bytecode)
    const [code, store] = Object.values(roomOf(program.bytecode)).map(it => it.toLocaleString("en"))
    console.log(`${entry} leaves ${code} bytes of the VM's code, and ${store} of a Pico's store.`)
    return program.bytecode
}

/**
 * The handheld has the least room, and that must not stop anyone from making a game. If theirs
 * does not fit, the reason is left in its place, for `qbert flash` to give.
 * @param {import("../catalogue").Catalogue} catalogue
 */
export async function buildHandheld({ games }) {
    rmSync("dist/handheld.txt", { force: true })
    try {
        await buildFirmware("handheld")
    } catch (error) {
        const hasOwnGame = games.some(({ id }) => !SHIPPED_GAMES.includes(id))
        if (!(error instanceof TooLarge && hasOwnGame)) throw error
        const reason = `The handheld's firmware is left out. ${error.message}`
        console.error(reason)
        rmSync("dist/handheld.devs", { force: true })
        writeFileSync("dist/handheld.txt", reason)
    }
}

/** @param {import("../catalogue").Catalogue} catalogue */
export function writeCatalogue(catalogue) {
    mkdirSync("dist", { recursive: true })
    writeFileSync("dist/catalogue.json", JSON.stringify(catalogue))
}
