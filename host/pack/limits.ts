// What src/stage/checked.ts must know of the art.
import type { Picture } from "../catalogue"
import { reach } from "./masks"
import type { PackedScene } from "./scenes"

/** The board's painter looks for tiles only as far from their cells as the scene's `tiles` reach. */
function fitsACell({ large }: Picture, scene: PackedScene, pictures: Picture[]): boolean {
    const most = reach(scene.tiles.map(tile => pictures[tile].large))
    return isBlank(large) || reach([large]).every((side, i) => side <= most[i])
}

const isBlank = ({ rows }: Picture["large"]): boolean => !/[^.]/.test(rows.join(""))

/** The exports of src/stage/limits.packed.ts. */
export function packLimits(pictures: Picture[], scenes: PackedScene[]): Record<string, unknown> {
    const fits = scenes.flatMap(scene => pictures.map(it => fitsACell(it, scene, pictures)))
    const bits = new Uint8Array(Math.ceil(fits.length / 8))
    fits.forEach((isSet, bit) => (bits[bit >> 3] |= Number(isSet) << (bit & 7)))
    return {
        PICTURE_COUNT: pictures.length,
        // These are by scene. The last has a bit for each picture.
        CELL_COUNTS: Uint16Array.from(scenes, ({ columns, rows }) => columns * rows),
        FIELD_COUNTS: Uint8Array.from(scenes, ({ small }) => small.fields.length),
        PALETTE_COUNTS: Uint8Array.from(scenes, ({ palettes }) => palettes.length),
        FITS_A_CELL: bits,
    }
}
