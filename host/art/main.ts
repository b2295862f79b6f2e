// `npm run art`: see docs/art.md.
import { InvalidArgumentError, program } from "commander"
import { existsSync, readdirSync, statSync } from "node:fs"
import { basename, dirname, join, resolve } from "node:path"
import { firstPaletteIn } from "../build/pack.js"
import { BuildError } from "../build/sources.js"
import { UserError } from "../errors"
import { exportArt, importArt, type ImportOptions } from "./exchange"
import { distinct } from "./png"

/** npm runs a script in the project's folder, wherever it was typed. */
const typed = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path)
const usualFolder = (art: string): string =>
    join("images", basename(dirname(art)), basename(art, ".art"))

function existing(path: string): string {
    if (existsSync(path)) return path
    throw new UserError(`There is no ${path}.`)
}

function frameCount(text: string): number {
    if (/^[1-9]\d*$/.test(text)) return Number(text)
    throw new InvalidArgumentError("Give a whole number from 1.")
}

function pngsIn(path: string): string[] {
    if (!statSync(existing(path)).isDirectory()) return [path]
    return readdirSync(path)
        .filter(name => /^[^.].*\.png$/i.test(name))
        .map(name => join(path, name))
}

const paletteFor = async (art: string): Promise<number[]> =>
    distinct(await firstPaletteIn(existing(dirname(art))))

program.name("npm run art --")

program
    .command("export")
    .description("write a PNG for each picture, and the palette")
    .argument("<art>", "a small.art or a large.art", typed)
    .argument("[folder]", "where to; by default images/GAME/SIZE", typed)
    .action(async (art: string, folder: string = usualFolder(art)) => {
        const count = exportArt(existing(art), folder, await paletteFor(art))
        console.log(`Wrote ${count} pictures and palette.gpl to ${folder}.`)
    })

program
    .command("import")
    .description("replace or add the picture that each PNG is named after")
    .argument("<art>", "a small.art or a large.art", typed)
    .argument("[png...]", "files or folders; by default images/GAME/SIZE")
    .option("--frames <number>", "how many frames stand side by side", frameCount)
    .option("--nearest", "take the nearest colour for any that the scene lacks")
    .action(async (art: string, paths: string[], options: ImportOptions) => {
        const pngs = (paths.length > 0 ? paths.map(typed) : [usualFolder(art)]).flatMap(pngsIn)
        importArt(art, pngs, await paletteFor(art), options)
        console.log(`Read ${pngs.length} pictures into ${art}.`)
    })

await program.parseAsync().catch((error: unknown) => {
    if (!(error instanceof UserError || error instanceof BuildError)) throw error
    program.error(error.message)
})
