// Makes dist: the firmware, the VM, the desktop side and the page.
import { build } from "esbuild"
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { buildFirmware, buildHandheld } from "./firmware.js"
import { packData } from "./pack.js"
import { sourcesIn } from "./sources.js"
import { extractVm } from "./vm.js"
import { buildWeb } from "./web.js"

/** @typedef {{ catalogue: import("../catalogue").Catalogue, firmware: import("./firmware.js").Built }} Games */

/**
 * Builds all that a save in src can change for the simulator.
 * @returns {Promise<Games>}
 */
export async function buildGames() {
    const catalogue = await packData()
    return { catalogue, firmware: await buildFirmware("firmware") }
}

/**
 * Writes a firmware where `loadFirmware` finds it.
 * @param {string} path Without its ending.
 * @param {import("./firmware.js").Built} firmware
 */
function writeFirmware(path, { bytecode, debugInfo }) {
    writeFileSync(`${path}.devs`, bytecode)
    writeFileSync(`${path}.json`, debugInfo)
}

/**
 * @param {string} folder
 * @param {Games} games
 */
export function writeGames(folder, { catalogue, firmware }) {
    writeFirmware(`${folder}/firmware`, firmware)
    writeFileSync(`${folder}/catalogue.json`, JSON.stringify(catalogue))
}

/** @param {string} folder */
function buildDesktop(folder) {
    return build({
        // Every module is an entry, so that the tests run the very code that ships.
        entryPoints: sourcesIn("host").filter(
            path =>
                path.endsWith(".ts") &&
                !/^host\/(art|optimise|pack|starter|web)\b|\bpage\b/.test(path),
        ),
        outdir: folder,
        outbase: "host",
        chunkNames: "[name]-[hash]",
        bundle: true,
        splitting: true,
        format: "esm",
        platform: "node",
        packages: "external",
        logLevel: "warning",
    })
}

/**
 * Replaces dist, but only once all of the new one is made.
 * @param {Games} games
 */
export async function buildDist(games) {
    const handheld = await buildHandheld(games.catalogue)
    const vm = extractVm()
    mkdirSync(".devicescript", { recursive: true })
    const scratch = mkdtempSync(".devicescript/build-")
    const folder = `${scratch}/dist`
    try {
        await buildDesktop(folder)
        writeGames(folder, games)
        if (typeof handheld === "string") writeFileSync(`${folder}/handheld.txt`, handheld)
        else writeFirmware(`${folder}/handheld`, handheld)
        writeFileSync(`${folder}/vm.js`, vm.glue)
        writeFileSync(`${folder}/vm.wasm`, vm.wasm)
        await buildWeb(folder, vm, games)
        rmSync("dist", { recursive: true, force: true })
        renameSync(folder, "dist")
    } finally {
        rmSync(scratch, { recursive: true, force: true })
    }
    console.log(games.firmware.room)
    if (typeof handheld === "string") console.error(handheld)
    else console.log(handheld.room)
}
