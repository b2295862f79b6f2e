// A screen that is larger than the stage has the stage in its middle.
import { Image } from "@devicescript/graphics/src/image"
import { BACKGROUND, PALETTE_BYTES, STAGE_SIZE } from "../layout"
import type { Glass } from "./painter"

/** Of a screen's `spare` pixels in a row or a column, how many come before the stage. */
export function marginBefore(spare: number): number {
    return spare >> 1
}

/**
 * Paints all round the stage in its background. Places count from the stage's corner. The
 * controllers have only 240 columns, so a screen is wider than the stage or taller, but not both.
 */
export async function paintMargins(
    glass: Glass,
    spareWidth: number,
    spareHeight: number,
): Promise<void> {
    const palette = Buffer.alloc(PALETTE_BYTES)
    palette[0] = BACKGROUND >> 16
    palette[1] = BACKGROUND >> 8
    palette[2] = BACKGROUND
    // As many pixels as one line of a margin. The runtime sends no image of an odd height.
    const line = Image.alloc(STAGE_SIZE / 2, 2, 4)

    async function paintLines(first: number, count: number): Promise<void> {
        if (count === 0) return
        if (spareWidth > 0) await glass.select(first, 0, count, STAGE_SIZE)
        else await glass.select(0, first, STAGE_SIZE, count)
        for (let i = 0; i < count; i++) await glass.fill(line, palette)
    }

    const spare = spareWidth + spareHeight
    const before = marginBefore(spare)
    await paintLines(-before, before)
    await paintLines(STAGE_SIZE, spare - before)
}
