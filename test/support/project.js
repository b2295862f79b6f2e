import { execFileSync } from "node:child_process"
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join, resolve } from "node:path"
import { pathToFileURL } from "node:url"
import { buildGames, writeGames } from "../../host/build/dist.js"

const PARTS = ["LICENSE", "boards", "devsconfig.json", "host", "package.json", "src"]

/** Copies what a build needs, and any `more`, to a folder that goes when `t` ends. */
export function copyProject(t, ...more) {
    const folder = mkdtempSync(join(tmpdir(), "qbert-"))
    t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
    for (const name of [...PARTS, ...more]) cpSync(name, join(folder, name), { recursive: true })
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction")
    return folder
}

/** Runs Node in a copy, and returns what it prints. It throws if that fails. */
export function nodeIn(cwd, ...args) {
    // With this variable, a test run in there would report to ours.
    const { NODE_TEST_CONTEXT, ...env } = process.env
    return execFileSync(process.execPath, args, { cwd, env, encoding: "utf8" })
}

export const newGame = (folder, id) => nodeIn(folder, "host/starter/main.js", id)

/** Saves each of `files`, which are by their paths in `folder`. */
export function save(folder, files) {
    for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true })
        writeFileSync(join(folder, name), content)
    }
}

/**
 * Builds the firmware of a copy that has `dist` and `test/support`, and resolves with that copy's
 * test/support/cabinet.js.
 */
export async function buildAndLoad(folder) {
    const home = process.cwd()
    process.chdir(folder)
    try {
        writeGames("dist", await buildGames())
    } finally {
        process.chdir(home)
    }
    return import(pathToFileURL(join(folder, "test/support/cabinet.js")))
}
