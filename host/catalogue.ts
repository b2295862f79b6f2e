// What the computer knows of the firmware's games, buttons and art. The build writes it from the
// same data files that it packs for the firmware.

/** Where a button stands on a pad of three by three. */
export type PadPlace = "up" | "down" | "left" | "right" | `${"up" | "down"}-${"left" | "right"}`

export interface Button {
    readonly text: string
    /** For a screen reader. */
    readonly name: string
    /** The `Key` that it taps. */
    readonly key: number
    readonly pad?: { readonly side: "left" | "right"; readonly place: PadPlace }
    /** It is offered only if the situation has all bits of `when`, and none of `unless`. */
    readonly when: number
    readonly unless: number
}

export interface GameListing {
    readonly id: string
    readonly name: string
    readonly instructions: string
    readonly levels: number
    /** A handheld does not have it. */
    readonly givesWay: boolean
    /** Its saves by name, each with its body before it is first written. */
    readonly saves: Record<string, string>
    readonly buttons: Button[]
    /** The `Key`s that it has, and those of them that move or aim. */
    readonly keys: number[]
    readonly moves: number[]
    readonly turnBased: boolean
}

/** Each pixel is a hexadecimal digit of the palette, or a dot where it is clear. */
export interface Bitmap {
    readonly rows: string[]
    /** The pixel that stands on the cell's point. */
    readonly anchor: [number, number]
}

export const SIZES = ["small", "large"] as const
export type Size = (typeof SIZES)[number]

export interface Picture extends Record<Size, Bitmap> {
    readonly name: string
    /** It and the pictures after it, so many in all, are shown in turn. */
    readonly frames: number
    /** What a sprite shows in its place while it moves. */
    readonly moving: number
    /** Small art only: what is written across it in the terminal's own letters. */
    readonly says?: string
}

export interface FieldPlace {
    /** Small art counts in the terminal's columns and rows, and large art in pixels. */
    readonly at: [number, number]
    readonly colour: number
    readonly centred: boolean
    /** In large art its letters are twice the size. In small art they are on a bar of its colour. */
    readonly big: boolean
    readonly boxed: boolean
    /** Small art only: the text is broken into lines of this many columns. */
    readonly width?: number
}

export interface Layout {
    /** The point of the cell in column 0 and row 0, and the step to the next. */
    readonly origin: [number, number]
    readonly cell: [number, number]
    /** How high a hop goes. */
    readonly lift: number
    /** Small art only: no sprite's anchor is higher than this, unless it is dropping in. */
    readonly ceiling?: number
    /** A field with no place is not shown. */
    readonly fields: (FieldPlace | null)[]
}

export interface SceneArt extends Record<Size, Layout> {
    readonly columns: number
    readonly rows: number
    /** Sixteen colours each, as 0xRRGGBB. The first is the background. */
    readonly palettes: number[][]
}

export interface Art {
    /** Picture 0 is empty. */
    readonly pictures: Picture[]
    readonly scenes: SceneArt[]
    /** For each character from the space up, five columns with a bit for each row. */
    readonly font: number[]
}

export interface Catalogue {
    /** A board can be played on only if its game has the same fingerprint. */
    readonly build: string
    readonly games: GameListing[]
    /** Every game's `saves`, and the shell's own. */
    readonly saves: Record<string, string>
    /** By `Mode`. */
    readonly buttons: Button[][]
    readonly art: Art
}

/** Both sizes of art, in pixels. */
export const STAGE_SIZES = { small: [80, 48], large: [240, 240] } as const
