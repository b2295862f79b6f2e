// Turns rows of colour letters into a PNG, and back.
import { PNG } from "pngjs"
import { UserError } from "../errors"
import { CLEAR } from "../pack/bitmap"
import { COLOUR_LETTERS } from "../pack/colours"
import { nearestIn, primariesOf } from "../terminal/colours"

const OPAQUE = 255
/** Sixteen frames as large as the stage. */
const MOST_PIXELS = 16 * 240 * 240
const SIGNATURE = "\x89PNG\r\n\x1a\n"
const [WIDTH_AT, HEIGHT_AT] = [16, 20]

/** Moves each colour that is repeated by a step that nobody can see, so that it keeps its letter. */
export function distinct(palette: number[]): number[] {
    const taken = new Set<number>()
    for (const rgb of palette) {
        let step = 0
        while (taken.has(rgb ^ step)) step++
        taken.add(rgb ^ step)
    }
    return [...taken]
}

export function toPng(rows: string[], palette: number[]): Buffer {
    const png = new PNG({ width: rows[0].length, height: rows.length })
    const bytesOf = (letter: string): number[] =>
        letter === CLEAR
            ? [0, 0, 0, 0]
            : [...primariesOf(palette[COLOUR_LETTERS.indexOf(letter)]), OPAQUE]
    png.data = Buffer.from([...rows.join("")].flatMap(bytesOf))
    return PNG.sync.write(png)
}

function decode(bytes: Buffer): PNG {
    if (bytes.length < HEIGHT_AT + 4 || !bytes.toString("latin1", 0, 8).startsWith(SIGNATURE))
        throw new UserError("It is not a PNG.")
    const [width, height] = [bytes.readUInt32BE(WIDTH_AT), bytes.readUInt32BE(HEIGHT_AT)]
    if (width * height > MOST_PIXELS)
        throw new UserError(`It is ${width} by ${height} pixels. Save it at its own size.`)
    try {
        return PNG.sync.read(bytes)
    } catch (error) {
        throw new UserError(`It is damaged: ${(error as Error).message}.`)
    }
}

/** A pixel that is more clear than not is clear. A colour that `palette` lacks is refused, unless `rounds`. */
export function fromPng(bytes: Buffer, palette: number[], rounds: boolean): string[] {
    const { width, height, data } = decode(bytes)

    function letterAt(x: number, y: number): string {
        const at = 4 * (y * width + x)
        if (data[at + 3] < OPAQUE / 2) return CLEAR
        const rgb = data.readUIntBE(at, 3)
        const nearest = nearestIn(palette.map(primariesOf), rgb)
        if (rounds || palette[nearest] === rgb) return COLOUR_LETTERS[nearest]
        throw new UserError(
            `The pixel at ${x},${y} is 0x${rgb.toString(16).padStart(6, "0")}, which the scene lacks. Put that in its first palette, or add --nearest.`,
        )
    }

    return Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => letterAt(x, y)).join(""),
    )
}

/** In GIMP's format, which Aseprite, Krita and LibreSprite read too. */
export function paletteFile(palette: number[]): string {
    const lines = palette.map((rgb, i) => `${primariesOf(rgb).join(" ")} ${COLOUR_LETTERS[i]}`)
    return `GIMP Palette\n#\n${lines.join("\n")}\n`
}
