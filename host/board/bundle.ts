// `npm run bundle`: for each board, one image with the runtime and the game.
import { program } from "commander"
import { mkdir, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { boardIds } from "../boardfile/ids"
import { type Board, loadBoard } from "../boardfile/load"
import { UserError } from "../errors"
import { bytecodeFor } from "../firmware"
import { report } from "../report"
import { withBoardFile, withProgram } from "./image"
import { stockRuntime } from "./runtime"

interface Options {
    board?: string[]
    runtime?: string
    out: string
}

const hasScreen = (board: Board): boolean => board.file.screen !== undefined

async function bundle(board: Board, options: Options): Promise<void> {
    const bytecode = bytecodeFor(hasScreen(board))
    const runtime = await withBoardFile(board, await stockRuntime(board, options.runtime))
    const image = await withProgram(board, runtime, bytecode)
    const path = join(options.out, image.name)
    await mkdir(options.out, { recursive: true })
    await writeFile(path, image.bytes)
    console.log(`Wrote ${path}`)
}

await program
    .name("npm run bundle --")
    .option("--board <id...>", "only these boards")
    .option("--runtime <file>", "use this stock runtime, with no download")
    .option("--out <folder>", "where the images go", "images")
    .action(async (options: Options) => {
        if (options.runtime && !options.board)
            throw new UserError("A runtime is for one chip: add --board ID.")
        const boards = (options.board ?? boardIds()).map(loadBoard)
        // The handhelds come last, as a large game of one's own can leave their firmware unbuilt.
        boards.sort((a, b) => Number(hasScreen(a)) - Number(hasScreen(b)))
        for (const board of boards) await bundle(board, options)
    })
    .parseAsync()
    .catch(report)
