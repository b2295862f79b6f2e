// Packs the large art for the painter on the board: see src/stage/layout.ts.
import { FieldFlag, FIELD_BYTES, MOST_FIELDS, POSITION_BIAS } from "../../src/stage/layout"
import type { Bitmap, Picture, SceneArt } from "../catalogue"
import { primariesOf } from "../terminal/colours"
import { mistakeAt, mistakes, type Place } from "./mistakes"
import { placesOfPictures } from "./pictures"
import type { PackedScene } from "./scenes"

/** Places in the art are stored in 16 bits. */
const MOST_BYTES = 0xffff

/** A bit for each pixel that passes `test`, column by column, as the runtime's images have them. */
function mask(rows: string[], test: (pixel: string) => boolean): number[] {
    const bytesAColumn = Math.ceil(rows.length / 8)
    const bytes = new Uint8Array((rows[0]?.length ?? 0) * bytesAColumn)
    rows.forEach((row, y) =>
        [...row].forEach((pixel, x) => {
            if (test(pixel)) bytes[x * bytesAColumn + (y >> 3)] |= 1 << (y & 7)
        }),
    )
    return [...bytes]
}

/** For each of its colours, that colour and then its mask. */
function packPicture({ large: { rows } }: Picture): number[] {
    const colours = [...new Set(rows.join("").replaceAll(".", ""))]
    return colours.flatMap(colour => [parseInt(colour, 16), ...mask(rows, it => it === colour)])
}

/** The limits of pictures and scenes keep each number in a byte. */
function bytesOf(numbers: number[]): Uint8Array {
    if (mistakes.length === 0 && numbers.some(byte => byte !== (byte & 0xff)))
        throw new Error("The large art has a number that is not a byte.")
    return Uint8Array.from(numbers)
}

/** How far any of a scene's tiles reaches from its cell's point: left, up, right and down. */
export function reach(tiles: Bitmap[]): number[] {
    const sides = tiles.map(({ rows, anchor: [x, y] }) => [
        x,
        y,
        (rows[0]?.length ?? 0) - x,
        rows.length - y,
    ])
    return [0, 1, 2, 3].map(side => Math.max(0, ...sides.map(it => it[side])))
}

function packScene(scene: SceneArt, tiles: Bitmap[]): number[] {
    const { origin, cell, lift, fields } = scene.large
    const places = Array.from({ length: MOST_FIELDS }, (_, i) => {
        if (!fields[i]) return Array<number>(FIELD_BYTES).fill(0)
        const { at, colour, centred, big, boxed } = fields[i]
        const flags =
            (centred ? FieldFlag.Centred : 0) |
            (big ? FieldFlag.Big : 0) |
            (boxed ? FieldFlag.Boxed : 0)
        return [...at, colour, FieldFlag.Shown | flags]
    })
    const colours = scene.palettes.flat().flatMap(primariesOf)
    return [
        scene.columns,
        scene.rows,
        ...origin,
        ...cell,
        lift,
        ...reach(tiles),
        ...places.flat(),
        ...colours,
    ]
}

/** The font's columns with a gap after each letter, at its own size and at twice that. */
function packFonts(font: number[]): { FONT: Uint8Array; BIG_FONT: Uint8Array } {
    const columns = font.flatMap((column, i) => (i % 5 === 4 ? [column, 0] : [column]))
    const doubled = (bits: number): number =>
        [0, 1, 2, 3].reduce((sum, bit) => sum | (((bits >> bit) & 1) * (3 << (2 * bit))), 0)
    const big = columns.flatMap(bits => [0, 1].flatMap(() => [doubled(bits), doubled(bits >> 4)]))
    return { FONT: Uint8Array.from(columns), BIG_FONT: Uint8Array.from(big) }
}

function refuseSize(pictures: Picture[], total: number): void {
    const sizes = pictures.map(picture => packPicture(picture).length)
    const most = Math.max(...sizes)
    const largest = pictures[sizes.indexOf(most)]
    mistakeAt(
        placesOfPictures.get(largest) as Place,
        `The large art takes ${total} bytes, and at most ${MOST_BYTES} fit. [${largest.name}] takes most, ${most} a frame. Each colour of a picture costs a bit for every pixel.`,
    )
}

/** The exports of src/stage/art.packed.ts. */
export function packArt(
    pictures: Picture[],
    scenes: PackedScene[],
    font: number[],
): Record<string, unknown> {
    let bytes: number[] = []
    const append = (more: number[]): number => (bytes = bytes.concat(more)).length - more.length
    const pictureStarts = pictures.map(picture => append(packPicture(picture)))
    const sceneStarts = scenes.map(it =>
        append(
            packScene(
                it,
                it.tiles.map(tile => pictures[tile].large),
            ),
        ),
    )
    if (bytes.length > MOST_BYTES) refuseSize(pictures, bytes.length)
    return {
        ART: bytesOf(bytes),
        // These are by picture. One ends where the next starts.
        PICTURE_STARTS: Uint16Array.from([...pictureStarts, sceneStarts[0]]),
        WIDTHS: bytesOf(pictures.map(it => it.large.rows[0]?.length ?? 0)),
        HEIGHTS: bytesOf(pictures.map(it => it.large.rows.length)),
        LEFTS: bytesOf(pictures.map(it => POSITION_BIAS - it.large.anchor[0])),
        TOPS: bytesOf(pictures.map(it => POSITION_BIAS - it.large.anchor[1])),
        FRAME_COUNTS: bytesOf(pictures.map(it => it.frames)),
        MOVING_PICTURES: bytesOf(pictures.map(it => it.moving)),
        SCENE_STARTS: Uint16Array.from(sceneStarts),
        ...packFonts(font),
    }
}
