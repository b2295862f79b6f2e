import { readdirSync, watch } from "node:fs"
import { setTimeout as sleep } from "node:timers/promises"
import { isSource } from "../build/sources.js"

/** An editor may save in several steps. */
const SETTLE_MILLIS = 20

/**
 * Returns what waits for a save in `root`. It does not wait if there has been one since it last did.
 * @param {string} root
 */
export function watchSaves(root) {
    let saves = 0
    let onSave = () => {}

    /** @param {string | null} name */
    function onChange(name) {
        const isFolder = !name?.includes(".")
        if (!isFolder && (!isSource(`${name}`) || name?.endsWith(".packed.ts"))) return
        saves++
        onSave()
    }

    /**
     * A watch on a folder outlasts an editor that saves by replacing the file.
     * @param {string} folder
     * @returns {import("node:fs").FSWatcher[]}
     */
    function watchTree(folder) {
        const inner = readdirSync(folder, { withFileTypes: true }).filter(it => it.isDirectory())
        return [
            watch(folder, (_, name) => onChange(name)).on("error", () => onChange(null)),
            ...inner.flatMap(({ name }) => watchTree(`${folder}/${name}`)),
        ]
    }

    let watchers = watchTree(root)
    return async () => {
        if (saves === 0) await new Promise(resolve => (onSave = () => resolve(undefined)))
        while (saves > 0) {
            saves = 0
            await sleep(SETTLE_MILLIS)
        }
        // Folders may have come or gone.
        const outdated = watchers
        watchers = watchTree(root)
        for (const watcher of outdated) watcher.close()
    }
}
