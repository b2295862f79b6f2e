// Takes the pictures of a .art file to a pixel editor, and back.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { basename, join } from "node:path"
import { failWith, readSource, requireUtf8 } from "../build/sources.js"
import { STAGE_SIZES } from "../catalogue"
import { UserError } from "../errors"
import { type Block, blocksOf, LINE_END } from "../pack/blocks"
import { mistakes, type Place } from "../pack/mistakes"
import { readSheet, sizeOf } from "../pack/sheet"
import { fromPng, paletteFile, toPng } from "./png"

export interface ImportOptions {
    /** How many frames stand side by side. A picture that is there already keeps its number. */
    frames?: number
    nearest?: boolean
}

/** The pictures of a sheet that has no mistake. */
function soundBlocks(path: string, text: string): Block[] {
    const size = sizeOf(path)
    if (!size) throw new UserError(`${path} is neither a small.art nor a large.art.`)
    readSheet({ path, text }, STAGE_SIZES[size])
    const findings = mistakes
        .splice(0)
        .map(({ message, where }) => ({ ...(where as Place), message }))
    if (findings.length > 0) throw failWith(findings)
    return blocksOf({ path, text })
}

/** Writes a PNG for each picture that has rows of its own, and the palette. Returns how many pictures. */
export function exportArt(path: string, folder: string, palette: number[]): number {
    requireUtf8([path])
    const drawn = soundBlocks(path, readSource(path)).filter(({ rows }) => rows.length > 0)
    const files = drawn.map(({ name, rows }) => ({
        file: join(folder, `${name}.png`),
        letters: rows.map(row => row.frames.join("")),
    }))
    const edited = files.filter(
        ({ file, letters }) => existsSync(file) && !shows(file, letters, palette),
    )
    if (edited.length > 0) {
        const names = edited.map(({ file }) => file).join(", ")
        throw new UserError(`Not the same as in ${path}: ${names}. Import or delete that first.`)
    }
    mkdirSync(folder, { recursive: true })
    for (const { file, letters } of files)
        if (!existsSync(file)) writeFileSync(file, toPng(letters, palette))
    writeFileSync(join(folder, "palette.gpl"), paletteFile(palette))
    return files.length
}

const shows = (file: string, letters: string[], palette: number[]): boolean =>
    fromPng(readFileSync(file), palette, true).join() === letters.join()

function cutIntoFrames(rows: string[], frames: number): string[] {
    const width = rows[0].length / frames
    if (!Number.isInteger(width))
        throw new UserError(
            `Its ${rows[0].length} columns are not ${frames} equal frames. Give --frames.`,
        )
    return rows.map(row => (row.match(new RegExp(`.{${width}}`, "g")) as string[]).join(" "))
}

/** `lines` with new rows for one picture. Its options and all comments stay. */
function withRows(
    lines: string[],
    name: string,
    block: Block | undefined,
    rows: string[],
): string[] {
    if (!block) {
        const before = lines.slice(0, lines.findLastIndex(line => line.trim() !== "") + 1)
        return [...before, ...(before.length > 0 ? [""] : []), `[${name}]`, ...rows, ""]
    }
    if (block.rows.length === 0)
        throw new UserError(`[${name}] is made with like=. Change that picture.`)
    return lines.flatMap((line, index) => {
        const row = block.rows.findIndex(it => it.line === index + 1)
        if (row < 0) return line
        const kept = `${rows[row] ?? ""}${/\s*#.*/.exec(line)?.[0] ?? ""}`
        const added = row === block.rows.length - 1 ? rows.slice(row + 1) : []
        return [kept, ...added].filter(Boolean)
    })
}

/** Replaces or adds the picture that each PNG is named after. On any mistake, nothing is changed. */
export function importArt(
    path: string,
    pngs: string[],
    palette: number[],
    options: ImportOptions,
): void {
    if (existsSync(path)) requireUtf8([path])
    // Latin-1 brings every byte back as it was, whatever a comment is written in.
    const original = existsSync(path) ? readFileSync(path, "latin1") : ""
    const decoded = (lines: string[]): string =>
        new TextDecoder().decode(Buffer.from(lines.join("\n"), "latin1"))
    let lines = original.split(LINE_END)
    for (const png of pngs) {
        const name = basename(png).replace(/\.png$/i, "")
        const block = soundBlocks(path, decoded(lines)).find(it => it.name === name)
        try {
            const rows = fromPng(readFileSync(png), palette, options.nearest ?? false)
            const frames = options.frames ?? block?.rows[0]?.frames.length ?? 1
            lines = withRows(lines, name, block, cutIntoFrames(rows, frames))
            soundBlocks(path, decoded(lines))
        } catch (error) {
            throw new UserError(`${png}: ${(error as Error).message.replace(/^\S+:\d+: /gm, "")}`)
        }
    }
    writeFileSync(path, lines.join(LINE_END.exec(original)?.[0] ?? "\n"), "latin1")
}
