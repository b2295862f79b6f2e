import type { Surface } from "../common/view"

/** How a sprite gets to its new place. */
export enum Path {
    Straight,
    Hop,
    /** From rest, and ever faster. */
    Drop,
    /** A jump that ends far below. */
    Fall,
    /** The same, but behind the tiles. */
    FallBehind,
}

/** The picture of an empty cell, and of a hidden sprite. */
export const NO_PICTURE = 0
export const MOST_SPRITES = 15

/** Every scene starts with these text fields, which are the shell's. */
export enum ShellField {
    Banner,
    Keys,
    MoreKeys,
    Count,
}

/**
 * What a picture view draws on: a grid of tiles, sprites in front of them, and text fields on top.
 * It has no pixels. The scene's art gives the size of a cell, the fields' places and the palettes.
 */
export interface Stage extends Surface {
    /** Puts a sprite on the cell at column `x` and row `y`, taking `millis` to get there. */
    sprite(index: number, picture: number, x: number, y: number, path: Path, millis: number): void
    /** Cells are numbered in reading order. */
    tile(cell: number, picture: number): void
    text(field: number, text: string): void
    /** Empties one cell into another. The tile slides there if that is the next one. */
    moveTile(from: number, to: number): void
    palette(index: number): void
    /** Empties the stage, and sets the scene. A view calls this first. */
    scene(scene: number): void
}
