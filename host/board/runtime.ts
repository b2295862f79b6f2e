import { readFile } from "node:fs/promises"
import type { Board } from "../boardfile/load"
import { UserError } from "../errors"
import { imageFault } from "./imagecheck"

export interface Image {
    readonly name: string
    readonly bytes: Uint8Array
}

async function download(name: string): Promise<Buffer> {
    const project = name.endsWith(".uf2") ? "devicescript-pico" : "devicescript-esp32"
    const url = `https://github.com/microsoft/${project}/releases/latest/download/${name}`
    try {
        const response = await fetch(url)
        if (!response.ok) throw new Error(`HTTP ${response.status}`)
        return Buffer.from(await response.arrayBuffer())
    } catch (error) {
        throw new UserError(
            `Cannot download the runtime (${(error as Error).message}). Check the network, or get ${url} elsewhere and pass it as --runtime FILE.`,
        )
    }
}

/** The stock runtime for a board: the file at `path`, or else a download. */
export async function stockRuntime(board: Board, path: string | undefined): Promise<Image> {
    const name = board.chip.runtime
    const bytes = await (path === undefined
        ? download(name)
        : readFile(path).catch((error: Error) => {
              throw new UserError(`Cannot read the runtime: ${error.message}`)
          }))
    const fault = imageFault(bytes, board.chip)
    if (fault) {
        throw new UserError(
            `${path ?? "The download"} will not do: ${fault}. ${board.id} needs ${name}.`,
        )
    }
    return { name, bytes }
}
