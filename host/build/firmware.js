import { compile, loadOptimiser } from "./devs.js"
import { BuildError } from "./sources.js"

const SHIPPED_GAMES = ["qbert", "arcade", "shooter", "bomb"]

class TooLarge extends BuildError {}

/**
 * @typedef {object} Built
 * @property {Buffer} bytecode
 * @property {string} debugInfo
 * @property {string} room A sentence on how much more would fit.
 */

/**
 * Builds `src/NAME.ts`, and refuses it if a board could not hold it.
 * @param {string} name
 * @returns {Promise<Built>}
 */
export async function buildFirmware(name) {
    const entry = `src/${name}.ts`
    const program = await compile(entry)
    const { bytecode, debugInfo } = program
    const { excessOf, roomOf, sizeReport } = await loadOptimiser()
    const excess = excessOf(bytecode)
    if (excess) {
        throw new TooLarge(
            `${entry} is ${excess}. These bytes are taken:\n${sizeReport(program, program.info)}\n` +
                "Make a game smaller, or take one out of src/games/list.json.",
        )
    }
    const [code, store] = Object.values(roomOf(bytecode)).map(it => it.toLocaleString("en"))
    const room = `${entry} leaves ${code} bytes of the VM's code, and ${store} of a Pico's store.`
    return { bytecode, debugInfo, room }
}

/**
 * The handheld has the least room, and that must not stop anyone from making a game. If theirs
 * does not fit, this resolves with the reason, for `qbert flash` to give.
 * @param {import("../catalogue").Catalogue} catalogue
 * @returns {Promise<Built | string>}
 */
export async function buildHandheld({ games }) {
    try {
        return await buildFirmware("handheld")
    } catch (error) {
        const hasOwnGame = games.some(({ id }) => !SHIPPED_GAMES.includes(id))
        if (!(error instanceof TooLarge && hasOwnGame)) throw error
        return `The handheld's firmware is left out. ${error.message}`
    }
}
