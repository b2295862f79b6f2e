// Board files as a user saves them.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { after } from "node:test"
import { loadBoard } from "../../dist/boardfile/load.js"
import { wiringAsText } from "../../dist/wiring/text.js"
import { wiringOf } from "../../dist/wiring/wiring.js"

export const folder = mkdtempSync(join(tmpdir(), "qbert-"))
after(() => rmSync(folder, { recursive: true }))

export const shipped = id => JSON.parse(readFileSync(`boards/${id}.board.json`))

export function saved(content, name = "mine.board.json") {
    const isFile = typeof content === "string" || content instanceof Uint8Array
    writeFileSync(join(folder, name), isFile ? content : JSON.stringify(content, null, 4))
    return join(folder, name)
}
export const load = content => loadBoard(saved(content))
export const wires = content => wiringAsText(wiringOf(load(content)))
export const withPins = (file, pins) => ({ ...file, pins: { ...file.pins, ...pins } })
