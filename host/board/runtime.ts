import { execFile } from "node:child_process"
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises"
import { createRequire } from "node:module"
import { tmpdir } from "node:os"
import { extname, join } from "node:path"
import { promisify, stripVTControlCharacters } from "node:util"
import type { Board } from "../boardfile/load"
import { UserError } from "../errors"
import { imageFault } from "./imagecheck"

const DEVS = createRequire(import.meta.url).resolve("@devicescript/cli/devicescript")
const PORTS_IN_USE = 100
const CACHE = ".devicescript/cache"

/** The CLI refuses a board that has the id of one of its own, such as `pico`. */
const SCRATCH_ID = "cabinet"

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

/**
 * Runs the DeviceScript CLI in a scratch project that holds the board file and, where the CLI
 * would cache its download, the runtime. Resolves with the image that it leaves in `output`.
 */
export async function makeImage(
    board: Board,
    runtime: Image,
    command: string[],
    output: string,
    furnish?: (project: string) => Promise<void>,
): Promise<Image> {
    const cwd = await mkdtemp(join(tmpdir(), "qbert-"))
    try {
        for (const folder of ["boards", CACHE]) await mkdir(join(cwd, folder), { recursive: true })
        await writeFile(join(cwd, "devsconfig.json"), "{}")
        await writeFile(join(cwd, `boards/${SCRATCH_ID}.board.json`), JSON.stringify(board.file))
        await writeFile(join(cwd, CACHE, runtime.name), runtime.bytes)
        await furnish?.(cwd)
        const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" }
        await promisify(execFile)(process.execPath, [DEVS, ...command, "--board", SCRATCH_ID], {
            cwd,
            env,
        }).catch(({ code, stderr }: { code: number; stderr: string }) => {
            if (code === PORTS_IN_USE)
                throw new UserError(
                    "The DeviceScript CLI needs ports 8081-8083. Stop devs devtools or VS Code's extension.",
                )
            const lines = stripVTControlCharacters(stderr).trim().split("\n")
            const reason = lines.find(line => /^\w*Error/.test(line)) ?? lines[0]
            throw new UserError(`The DeviceScript CLI failed on ${board.id}: ${reason}`)
        })
        const [name] = (await readdir(join(cwd, output))).filter(
            name => name !== runtime.name && extname(name) === extname(runtime.name),
        )
        return {
            name: board.id + name.slice(name.indexOf(SCRATCH_ID) + SCRATCH_ID.length),
            bytes: await readFile(join(cwd, output, name)),
        }
    } finally {
        await rm(cwd, { recursive: true, force: true })
    }
}

/** The runtime with the board's pins patched in. It leaves the board's storage as it is. */
export function patchRuntime(board: Board, runtime: Image): Promise<Image> {
    return makeImage(board, runtime, ["flash", "--remote"], CACHE)
}
