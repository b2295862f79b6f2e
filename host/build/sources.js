// Finds and reads the files that a game's author saves.
import { readdirSync, readFileSync } from "node:fs"
import { relative } from "node:path"

/** A build has failed for a reason that its message gives in full. */
export class BuildError extends Error {}

/** @typedef {{ file: string, line: number, message: string }} Finding */

/** @param {Finding[]} findings */
export function failWith(findings) {
    const lines = findings
        .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line)
        .map(({ file, line, message }) => `${file}:${line}: ${message}`)
    return new BuildError([...new Set(lines)].join("\n"))
}

/** Editors and file managers leave locks, backups and forks such as `.#a.ts`, `a.ts~` and `._a.ts`. */
export const isSource = (/** @type {string} */ name) => /^[^.#].*\.(ts|art|json)$/.test(name)

/**
 * The paths of the sources in a folder and in those below it.
 * @param {string} folder
 * @returns {string[]}
 */
export function sourcesIn(folder) {
    return readdirSync(folder, { withFileTypes: true })
        .flatMap(entry => {
            const path = `${folder}/${entry.name}`
            if (entry.isDirectory()) return entry.name.startsWith(".") ? [] : sourcesIn(path)
            return isSource(entry.name) ? [path] : []
        })
        .sort()
}

/** @param {string} path */
export const inProject = path => relative(".", path).replaceAll("\\", "/")

/** @param {string} path */
export const readSource = path => new TextDecoder().decode(readFileSync(path))

/**
 * No source has a NUL, and each that is saved as UTF-16 has many.
 * @param {string[]} paths
 */
export function requireUtf8(paths) {
    const message = 'This file is UTF-16, which Notepad calls "Unicode". Save it as UTF-8.'
    const wrong = paths.filter(path => readFileSync(path).includes(0))
    if (wrong.length > 0) throw failWith(wrong.map(file => ({ file, line: 1, message })))
}
