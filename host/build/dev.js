// `npm run dev`: plays the firmware, and builds it again on every save. It takes qbert's own options.
import { spawn } from "node:child_process"
import { once } from "node:events"
import { readdirSync, watch } from "node:fs"
import { setTimeout as sleep } from "node:timers/promises"
import { loadDevs } from "../devs.js"
import { BuildError } from "./devs.js"
import { buildFirmware, writeCatalogue } from "./firmware.js"
import { packData } from "./pack.js"

/** An editor may save in several steps. */
const SETTLE_MILLIS = 50

let saves = 0
let onSave = () => {}
const nextSave = () => new Promise(resolve => (onSave = () => resolve(undefined)))

const watched = new Set()

/** A watch on each folder outlasts an editor that saves by replacing the file. */
function watchFolders() {
    for (const folder of ["", ...readdirSync("src", { recursive: true, encoding: "utf8" })]) {
        if (folder.includes(".") || watched.has(folder)) continue
        watched.add(folder)
        watch(`src/${folder}`, (_, name) => {
            if (!name?.includes(".")) return watchFolders()
            if (!/^[^.].*\.(ts|art|json)$/.test(name) || name.endsWith(".packed.ts")) return
            saves++
            onSave()
        })
    }
}

/** Tells whether the firmware has compiled. */
async function rebuild() {
    await sleep(SETTLE_MILLIS)
    console.log("Building...")
    try {
        const catalogue = await packData()
        await buildFirmware("firmware")
        writeCatalogue(catalogue)
        return true
    } catch (error) {
        if (!(error instanceof BuildError)) throw error
        console.error(`${error.message} Save to try again, or stop with Ctrl-C.`)
        return false
    }
}

/** Plays until the next save. Quitting the game ends this program too. */
async function play() {
    const game = spawn(process.execPath, ["dist/cli.js", ...process.argv.slice(2)], {
        stdio: "inherit",
    })
    const exit = once(game, "exit")
    setImmediate(loadDevs)
    const [code] = (await Promise.race([exit, nextSave()])) ?? []
    if (code === undefined) return void (game.kill() && (await exit))
    if (code !== 1) process.exit(0)
    console.error("Save to try again, or stop with Ctrl-C.")
    await nextSave()
}

watchFolders()
for (let built = 0, compiles = true; ;) {
    if (saves === built) await (compiles ? play() : nextSave())
    built = saves
    compiles = await rebuild()
}
