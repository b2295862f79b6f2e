// Tells what is out of date. It runs before anything is installed, so it imports from Node alone.
import { readdirSync, statSync } from "node:fs"

/** @param {string} path */
const changedAt = path => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

/** @param {string} folder */
const filesIn = folder =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map(name => `${folder}/${name}`)

export const needsInstall = () =>
    changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")

/**
 * Whether dist is older than the packages or than something in `folders`.
 * @param {string[]} folders
 */
export function needsBuild(folders) {
    const inputs = [
        "package.json",
        "node_modules/.package-lock.json",
        ...folders.flatMap(filesIn).filter(path => !path.endsWith(".packed.ts")),
    ]
    return Math.max(...inputs.map(changedAt)) > changedAt("dist/vm.wasm")
}
