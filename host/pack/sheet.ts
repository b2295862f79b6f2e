// Reads a .art file: see docs/art.md.
import type { Bitmap, Size } from "../catalogue"
import { CLEAR, mirrored, outlined, swapped } from "./bitmap"
import { type ArtFile, type Block, blocksOf } from "./blocks"
import { COLOUR_LETTERS } from "./colours"
import { mistakeAt, type Place } from "./mistakes"

export interface Drawn {
    readonly place: Place
    /** None if the picture has a mistake, which has been noted. */
    readonly frames: Bitmap[]
    readonly moving?: string
    readonly says?: string
}

export type Sheet = Map<string, Drawn>

/** Notes a mistake in one picture, at its name unless a line is given. */
type Complain = (message: string, line?: number) => void

const LETTERS = `${COLOUR_LETTERS}${CLEAR}`
const OPTIONS = 'at=3,2 like=Name mirrored outlined swap=rg,nk moving=Name says="Ow!"'

export const sizeOf = (path: string): Size | undefined =>
    /(small|large)\.art$/.exec(path)?.[1] as Size | undefined

const digitOf = (letter: string): string =>
    letter === CLEAR ? CLEAR : COLOUR_LETTERS.indexOf(letter).toString(16)

/** The frames that stand side by side in a picture's rows. */
function framesOf({ rows }: Block, complain: Complain): Bitmap[] {
    const shapes = rows.map(({ frames }) => frames.map(it => it.length).join(" + "))
    const usual = shapes[0] === shapes[1] ? shapes[0] : (shapes[2] ?? shapes[0])
    let isSound = true
    for (const [i, { line, frames }] of rows.entries()) {
        const stranger = [...frames.join("")].find(letter => !LETTERS.includes(letter))
        if (stranger) complain(`has "${stranger}", which is none of the colours ${LETTERS}`, line)
        else if (shapes[i] !== usual)
            complain(`has a row of ${shapes[i]} pixels among rows of ${usual}.`, line)
        isSound &&= !stranger && shapes[i] === usual
    }
    if (!isSound) return []
    return rows[0].frames.map((_, frame) => ({
        rows: rows.map(row => row.frames[frame].replace(/./g, digitOf)),
        anchor: [0, 0],
    }))
}

/** The frames that a picture starts from, before its other options. */
function firstFrames(
    block: Block,
    like: string | undefined,
    sheet: Sheet,
    complain: Complain,
): Bitmap[] {
    const hasRows = block.rows.length > 0
    if (like === undefined && hasRows) return framesOf(block, complain)
    if (like === undefined) complain("has no pixels.")
    else if (hasRows) complain("has both like= and rows of its own.", block.rows[0].line)
    else if (!sheet.has(like)) complain(`is like ${like}, but no picture above has that name.`)
    else return (sheet.get(like) as Drawn).frames
    return []
}

/** What an option does to a frame, or nothing if it cannot be understood. */
function effectOf(option: string): ((frame: Bitmap) => Bitmap) | undefined {
    const value = option.slice(option.indexOf("=") + 1).split(",")
    if (option === "mirrored") return mirrored
    if (option === "outlined") return outlined
    if (/^((like|moving)=\w+|says="[!-~]+")$/.test(option)) return frame => frame
    if (/^at=-?\d+,-?\d+$/.test(option))
        return ({ rows }) => ({ rows, anchor: value.map(Number) as [number, number] })
    if (!new RegExp(`^swap=([${LETTERS}]{2},)*[${LETTERS}]{2}$`).test(option)) return undefined
    const swaps = new Map(value.map(([from, to]) => [digitOf(from), digitOf(to)]))
    return frame => swapped(frame, swaps)
}

function draw(block: Block, sheet: Sheet, complain: Complain): Omit<Drawn, "place"> {
    function valueOf(name: string): string | undefined {
        const given = block.options.filter(option => option.startsWith(`${name}=`))
        if (given.length > 1) complain(`has ${name}= twice.`)
        return given[0]?.slice(name.length + 1)
    }

    let frames = firstFrames(block, valueOf("like"), sheet, complain)
    for (const option of block.options) {
        const effect = effectOf(option)
        if (effect) frames = frames.map(effect)
        else complain(`has "${option}". The options look like this: ${OPTIONS}`)
    }
    return { frames, moving: valueOf("moving"), says: valueOf("says")?.slice(1, -1) }
}

/** The pictures of a file, by name. None may be larger than a stage of `width` by `height`. */
export function readSheet(file: ArtFile, [width, height]: readonly [number, number]): Sheet {
    const sheet: Sheet = new Map()
    for (const block of blocksOf(file)) {
        const { name = "", rows } = block
        const place = { file: file.path, line: block.line }
        const complain: Complain = (message, line = block.line) =>
            mistakeAt({ ...place, line }, `[${name}] ${message}`)
        const size = [rows[0]?.frames[0].length ?? 0, rows.length]
        const earlier = sheet.get(name)
        if (earlier) complain(`is already the name of the picture at line ${earlier.place.line}.`)
        else if (!/^[A-Za-z_]\w*$/.test(name))
            complain("needs a name of letters and digits that starts with a letter.")
        else if (size[0] > width || size[1] > height) {
            complain(`is ${size.join(" by ")} pixels, on a stage of ${width} by ${height}.`)
            sheet.set(name, { place, frames: [] })
        } else sheet.set(name, { place, ...draw(block, sheet, complain) })
    }
    return sheet
}
