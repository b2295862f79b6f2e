// Puts any small part of the stage together from the large art. It keeps no pixels.
import { Image } from "@devicescript/graphics"
import { lowestBit } from "../common/bits"
import { ART, PICTURE_STARTS } from "./art.packed"
import { BOX_FRAME, BOX_MARGIN, PictureByte, POSITION_BIAS, SceneByte } from "./layout"

/** A patch is at most this wide and high. */
export const PATCH = 32
const PATCH_SHIFT = 5
const BANDS = 8

/** A sprite or a text field, as it is on the screen. */
export interface Thing {
    left: number
    top: number
    /** With none, it is not shown. */
    width: number
    height: number
    /** A sprite's picture, or a text's colour. */
    picture: number
    /** A text's letters, which are smaller than the thing if that is a box. */
    letters: Image | undefined
}

export interface Compositor {
    /** Later things are in front. */
    readonly things: Thing[]
    tiles: Buffer
    /** Where the scene is in `ART`. */
    scene: number
    /** A bit for each thing that is behind the tiles. */
    behind: number
    /** Call before a thing's place or size changes, and again after. */
    toggle(index: number): void
    /** The image is good until the next call. Its height must be even. */
    compose(left: number, top: number, width: number, height: number): Image
}

export function createCompositor(): Compositor {
    const things: Thing[] = []
    const pixels = Buffer.alloc((PATCH * PATCH) / 2)
    /** For each band of columns and then of rows, a bit for each thing that reaches into it. */
    const bands: number[] = []
    const compositor: Compositor = { tiles: hex``, scene: 0, behind: 0, compose, toggle, things }
    let patch: Image
    let patchLeft = 0
    let patchTop = 0

    function toggle(index: number): void {
        const { left, top, width, height } = things[index]
        if (width === 0) return
        toggleBands(0, left, width, 1 << index)
        toggleBands(BANDS, top, height, 1 << index)
    }

    function toggleBands(first: number, start: number, size: number, bit: number): void {
        const last = Math.min(BANDS - 1, (start + size - 1) >> PATCH_SHIFT)
        for (let band = Math.max(0, start >> PATCH_SHIFT); band <= last; band++)
            bands[first + band] ^= bit
    }

    /** `x` and `y` are its anchor within the patch. This is the hot path. */
    function drawPicture(picture: number, x: number, y: number): void {
        let at = PICTURE_STARTS.getAt(2 * picture, "u16")
        const width = ART[at + PictureByte.Width]
        const height = ART[at + PictureByte.Height]
        x += ART[at + PictureByte.Left] - POSITION_BIAS
        y += ART[at + PictureByte.Top] - POSITION_BIAS
        const step = 1 + width * ((height + 7) >> 3)
        const end = at + PictureByte.Masks + step * ART[at + PictureByte.MaskCount]
        for (at += PictureByte.Masks; at < end; at += step)
            patch.drawTransparentImage(Image.alloc(width, height, 1, ART, at + 1), x, y, ART[at])
    }

    function drawThings(set: number, right: number, bottom: number): void {
        for (; set !== 0; set &= set - 1) {
            const { left, top, width, height, picture, letters } = things[lowestBit(set)]
            if (
                left >= right ||
                top >= bottom ||
                left + width <= patchLeft ||
                top + height <= patchTop
            )
                continue
            const x = left - patchLeft
            const y = top - patchTop
            if (letters === undefined) {
                const at = PICTURE_STARTS.getAt(2 * picture, "u16")
                drawPicture(
                    picture,
                    x + POSITION_BIAS - ART[at + PictureByte.Left],
                    y + POSITION_BIAS - ART[at + PictureByte.Top],
                )
            } else if (letters.width === width) patch.drawTransparentImage(letters, x, y, picture)
            else {
                patch.fillRect(x, y, width, height, picture)
                patch.fillRect(
                    x + BOX_FRAME,
                    y + BOX_FRAME,
                    width - 2 * BOX_FRAME,
                    height - 2 * BOX_FRAME,
                    0,
                )
                patch.drawTransparentImage(letters, x + BOX_MARGIN, y + BOX_MARGIN, picture)
            }
        }
    }

    function drawTiles(width: number, height: number): void {
        const { tiles, scene } = compositor
        const columns = ART[scene + SceneByte.Columns]
        const cellWidth = ART[scene + SceneByte.CellWidth]
        const cellHeight = ART[scene + SceneByte.CellHeight]
        const x = ART[scene + SceneByte.OriginX] - patchLeft
        const y = ART[scene + SceneByte.OriginY] - patchTop
        const firstColumn = Math.max(
            0,
            Math.idiv(cellWidth - x - ART[scene + SceneByte.ReachRight], cellWidth),
        )
        const endColumn = Math.min(
            columns,
            Math.idiv(width - 1 - x + ART[scene + SceneByte.ReachLeft] + cellWidth, cellWidth),
        )
        const endRow = Math.min(
            ART[scene + SceneByte.Rows],
            Math.idiv(height - 1 - y + ART[scene + SceneByte.ReachUp] + cellHeight, cellHeight),
        )
        for (
            let row = Math.max(
                0,
                Math.idiv(cellHeight - y - ART[scene + SceneByte.ReachDown], cellHeight),
            );
            row < endRow;
            row++
        ) {
            for (let column = firstColumn; column < endColumn; column++) {
                const picture = tiles[row * columns + column]
                if (picture !== 0)
                    drawPicture(picture, x + column * cellWidth, y + row * cellHeight)
            }
        }
    }

    function compose(left: number, top: number, width: number, height: number): Image {
        const right = left + width
        const bottom = top + height
        const near =
            (bands[left >> PATCH_SHIFT] | bands[(right - 1) >> PATCH_SHIFT]) &
            (bands[BANDS + (top >> PATCH_SHIFT)] | bands[BANDS + ((bottom - 1) >> PATCH_SHIFT)])
        const behind = near & compositor.behind
        patchLeft = left
        patchTop = top
        pixels.fillAt(0, pixels.length, 0)
        patch = Image.alloc(width, height, 4, pixels)
        if (behind !== 0) drawThings(behind, right, bottom)
        drawTiles(width, height)
        if (near !== behind) drawThings(near ^ behind, right, bottom)
        return patch
    }

    for (let band = 0; band < 2 * BANDS; band++) bands.push(0)
    return compositor
}
