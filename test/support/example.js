import { execFileSync } from "node:child_process"
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { dirname, join, resolve } from "node:path"

/** Each block of code in docs/new-game.md whose first line names its file. */
export const EXAMPLE_FILES = [
    ...readFileSync("docs/new-game.md", "utf8").matchAll(/^```[jt]s\r?\n(\/\/ (\S+)[^]*?)^```/gm),
].map(([, text, path]) => ({ path, text }))

export function copyProject(folder) {
    for (const name of [
        "LICENSE",
        "boards",
        "devsconfig.json",
        "dist",
        "host",
        "package.json",
        "src",
        "test",
    ])
        cpSync(name, join(folder, name), { recursive: true })
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction")
}

/** Makes a copy of the project that has the example, added as the manual says. */
export function buildWithExample(folder) {
    copyProject(folder)
    for (const { path, text } of EXAMPLE_FILES) {
        mkdirSync(dirname(join(folder, path)), { recursive: true })
        writeFileSync(join(folder, path), text)
    }
    const list = join(folder, "src/games/list.json")
    writeFileSync(list, JSON.stringify([...JSON.parse(readFileSync(list)), "moles"]))
    execFileSync(process.execPath, ["host/build/build.js"], { cwd: folder })
}
