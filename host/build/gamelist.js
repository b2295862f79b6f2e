// Reads src/games/list.json.
import { parseTree, printParseErrorCode } from "jsonc-parser"
import { readSource } from "./sources.js"

export const GAME_LIST = "src/games/list.json"

/**
 * The games that can be built, in the title's order, and what is wrong with the others.
 * @param {string[]} sources The paths of all that is in src.
 */
export function readGameList(sources) {
    const text = sources.includes(GAME_LIST) ? readSource(GAME_LIST) : ""
    /** @type {import("./sources.js").Finding[]} */
    const findings = []
    /** @type {(offset: number, message: string) => void} */
    const complain = (offset, message) =>
        void findings.push({
            file: GAME_LIST,
            line: text.slice(0, offset).split("\n").length,
            message,
        })
    const expected = 'This must be a list of one game or more, such as ["qbert", "shooter"]'

    /** @type {import("jsonc-parser").ParseError[]} */
    const errors = []
    const list = parseTree(text, errors, { allowTrailingComma: true })
    const items = (errors.length === 0 && list?.type === "array" && list.children) || []
    if (errors.length > 0)
        complain(errors[0].offset, `${expected} (${printParseErrorCode(errors[0].error)}).`)
    else if (items.length === 0) complain(0, `${expected}.`)

    /** @type {string[]} */
    const ids = []
    for (const { value: id, offset } of items) {
        const needed = ["game.data.ts", "index.ts"].map(name => `src/games/${id}/${name}`)
        const missing = needed.find(path => !sources.includes(path))
        if (typeof id !== "string") complain(offset, `${expected}.`)
        else if (ids.includes(id)) complain(offset, `"${id}" is listed twice.`)
        else if (missing) complain(offset, `"${id}" is listed, but there is no ${missing}.`)
        else ids.push(id)
    }
    return { ids, findings }
}

/**
 * The folders in src/games that a build needs: the games' own, and any that they import from.
 * @param {string[]} ids
 * @param {string[]} sources
 */
export function foldersFor(ids, sources) {
    const folders = new Set(ids)
    for (const folder of folders)
        for (const path of sources.filter(it => it.startsWith(`src/games/${folder}/`)))
            for (const [, other] of readSource(path).matchAll(/from ["'](?:\.\.\/)+([^./]+)\//g))
                folders.add(other)
    return folders
}
