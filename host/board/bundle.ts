// `npm run bundle`: for each board, one image with the runtime and the game.
import { program } from "commander"
import { cp, mkdir, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { boardIds } from "../boardfile/ids"
import { loadBoard } from "../boardfile/load"
import { UserError } from "../errors"
import { packageFile } from "../firmware"
import { report } from "../report"
import { makeImage, stockRuntime } from "./runtime"

async function copySources(project: string): Promise<void> {
    for (const name of ["src", "package.json"]) {
        await cp(packageFile(name), join(project, name), { recursive: true })
    }
}

await program
    .name("npm run bundle --")
    .option("--board <id...>", "only these boards")
    .option("--runtime <file>", "use this stock runtime, with no download")
    .option("--out <folder>", "where the images go", "images")
    .action(async (options: { board?: string[]; runtime?: string; out: string }) => {
        if (options.runtime && !options.board)
            throw new UserError("A runtime is for one chip: add --board ID.")
        for (const board of (options.board ?? boardIds()).map(loadBoard)) {
            const runtime = await stockRuntime(board, options.runtime)
            const image = await makeImage(
                board,
                runtime,
                ["bundle", board.file.screen === undefined ? "src/main.ts" : "src/handheld.ts"],
                ".devicescript/bin",
                copySources,
            )
            const path = join(options.out, image.name)
            await mkdir(options.out, { recursive: true })
            await writeFile(path, image.bytes)
            console.log(`Wrote ${path}`)
        }
    })
    .parseAsync()
    .catch(report)
