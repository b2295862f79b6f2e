// The text fields on the board's own screen. Each text is kept as one mask.
import { Image } from "@devicescript/graphics/src/image"
import { lowestBit } from "../../common/bits"
import { countWork } from "../../loop/budget"
import { ART, BIG_FONT, FONT } from "../art.packed"
import {
    BOX_FRAME,
    BOX_MARGIN,
    FieldByte,
    FieldFlag,
    FIRST_GLYPH,
    GLYPH_HEIGHT,
    GLYPH_WIDTH,
    MOST_FIELDS,
} from "../layout"
import { MOST_SPRITES } from "../stage"
import { Area, areaOf, NO_AREA, union } from "./area"
import type { Damage } from "./damage"
import type { Patch } from "./patch"
import { fieldStart } from "./scenery"
import type { Things } from "./things"

/** Setting 2^3 letters counts as one piece of drawing. */
const LETTERS_SHIFT = 3

export interface Texts {
    clear(): void
    set(field: number, text: string): void
    isAnyDue(): boolean
    /** The area to paint for one that has changed. */
    takeNext(): Area
    draw(field: number): void
}

function hasFlag(field: number, flag: FieldFlag): boolean {
    return (ART[fieldStart(field) + FieldByte.Flags] & flag) !== 0
}

/** Each column of the font is a column of the image. */
function maskOf(text: string, isBig: boolean): Image {
    const scale = isBig ? 2 : 1
    const font = isBig ? BIG_FONT : FONT
    const glyphBytes = GLYPH_WIDTH * scale * scale
    const codes = Buffer.from(text.toUpperCase())
    const { length } = codes
    const bits = Buffer.alloc(length * glyphBytes)
    for (let i = 0; i < length; i++)
        bits.blitAt(i * glyphBytes, font, (codes[i] - FIRST_GLYPH) * glyphBytes, glyphBytes)
    return Image.alloc(length * GLYPH_WIDTH * scale, GLYPH_HEIGHT * scale, 1, bits)
}

function leftOfText(field: number, width: number): number {
    const x = ART[fieldStart(field) + FieldByte.X]
    return hasFlag(field, FieldFlag.Centred) ? x - (width >> 1) : x
}

function areaOfText(field: number, mask: Image): Area {
    const { width, height } = mask
    const left = leftOfText(field, width)
    const top = ART[fieldStart(field) + FieldByte.Y]
    const margin = hasFlag(field, FieldFlag.Boxed) ? BOX_MARGIN : 0
    return areaOf(left - margin, top - margin, left + width + margin, top + height + margin)
}

export function createTexts(things: Things, damage: Damage, patch: Patch): Texts {
    let texts: string[] = []
    let masks: (Image | undefined)[] = []
    /** A bit for each field that waits to be painted. */
    let due = 0
    /** For each of those, all that it has covered since it was last painted. */
    const staleAreas: Area[] = []

    function clear(): void {
        texts = []
        masks = []
        due = 0
    }

    function set(field: number, text: string): void {
        if (field >= MOST_FIELDS || text === (texts[field] ?? "")) return
        if (!hasFlag(field, FieldFlag.Shown)) return
        countWork(text.length >> LETTERS_SHIFT)
        const mask = text === "" ? undefined : maskOf(text, hasFlag(field, FieldFlag.Big))
        const area = mask === undefined ? NO_AREA : areaOfText(field, mask)
        const covered = union(area, things.move(MOST_SPRITES + field, area))
        texts[field] = text
        masks[field] = mask
        if (damage.isTotal()) return
        const isDue = (due & (1 << field)) !== 0
        staleAreas[field] = isDue ? union(covered, staleAreas[field]) : covered
        due |= 1 << field
    }

    function takeNext(): Area {
        const field = lowestBit(due)
        due ^= 1 << field
        return staleAreas[field]
    }

    function draw(field: number): void {
        const mask = masks[field] as Image
        const { width, height } = mask
        const x = leftOfText(field, width)
        const y = ART[fieldStart(field) + FieldByte.Y]
        const colour = ART[fieldStart(field) + FieldByte.Colour]
        if (hasFlag(field, FieldFlag.Boxed)) {
            fillAround(x, y, width, height, BOX_MARGIN, colour)
            fillAround(x, y, width, height, BOX_MARGIN - BOX_FRAME, 0)
        }
        patch.drawMask(mask, x, y, colour)
    }

    function fillAround(
        x: number,
        y: number,
        width: number,
        height: number,
        margin: number,
        colour: number,
    ): void {
        patch.fillRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin, colour)
    }

    return { clear, set, isAnyDue: () => due !== 0, takeNext, draw }
}
