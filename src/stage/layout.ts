// How the build lays the large art out in bytes. The runtime draws only two rows in eight of a
// coloured image, so each picture is a one-bit mask for each of its colours.

export const STAGE_SIZE = 240
/** The usual first colour of a palette, as 0xRRGGBB. */
export const BACKGROUND = 0x080810

/** Added to the place of a picture's corner, which may be left of its anchor or above it. */
export const POSITION_BIAS = 128

export enum SceneByte {
    Columns,
    Rows,
    OriginX,
    OriginY,
    CellWidth,
    CellHeight,
    Lift,
    /** How far a tile can reach from its cell's point. */
    ReachLeft,
    ReachUp,
    ReachRight,
    ReachDown,
    /** `MOST_FIELDS` fields, and then the palettes. */
    Fields,
}

export const MOST_FIELDS = 16
export enum FieldByte {
    X,
    Y,
    Colour,
    Flags,
}
export const FIELD_BYTES = 4
export const PALETTE_BYTES = 48

export enum FieldFlag {
    Shown = 1,
    Centred = 2,
    Big = 4,
    Boxed = 8,
}

/** The font has the characters from the space to the underscore, and shows small letters as capitals. */
export const FIRST_GLYPH = 0x20
export const GLYPH_WIDTH = 6
export const GLYPH_HEIGHT = 8
/** A boxed field has this margin, whose outer two pixels are a frame. */
export const BOX_MARGIN = 8
export const BOX_FRAME = 2
