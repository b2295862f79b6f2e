import { mkdirSync, writeFileSync } from "node:fs"
import { compile } from "./devs.js"

/**
 * Compiles a program into dist, where `loadFirmware(name)` finds it.
 * @param {string} entry
 * @param {string} name
 */
export async function buildProgram(entry, name) {
    const { bytecode, debugInfo } = await compile(entry)
    mkdirSync("dist", { recursive: true })
    writeFileSync(`dist/${name}.json`, debugInfo)
    writeFileSync(`dist/${name}.devs`, bytecode)
    return bytecode
}

/** @param {import("../catalogue").Catalogue} catalogue */
export function writeCatalogue(catalogue) {
    mkdirSync("dist", { recursive: true })
    writeFileSync("dist/catalogue.json", JSON.stringify(catalogue))
}
