// Puts any small part of the stage together from the large art. It keeps no pixels.
import { Image } from "@devicescript/graphics"
import { lowestBit } from "../common/bits"
import { ART, PICTURE_STARTS } from "./art.packed"
import { BOX_FRAME, BOX_MARGIN, PictureByte, POSITION_BIAS, SceneByte } from "./layout"

/** A patch is at most this wide and high, which keeps it under the 2 KB that can be allocated. */
export const PATCH = 60
/** Four bits a pixel, in whole words. */
const COLUMN_BYTES = 32
/** The stage is four bands of 64 pixels each way, so that a patch need not look at every thing. */
const BAND_SHIFT = 6
const BANDS = 4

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
    /** A bit for each band of columns, and then of rows, that it reaches into. */
    bands: number
}

export interface Compositor {
    /** Later things are in front. */
    readonly things: Thing[]
    tiles: Buffer
    /** Where the scene is in `ART`. */
    scene: number
    /** A bit for each thing that is behind the tiles. */
    behind: number
    /** Gives a thing its place. With no width, it is hidden. */
    place(index: number, left: number, top: number, width: number, height: number): void
    hideAll(): void
    /** The image is good until the next call. Its height must be even. */
    compose(left: number, top: number, width: number, height: number): Image
}

/** A bit for each band that a stretch of pixels reaches into. */
function bandsOf(start: number, size: number): number {
    const end = start + size - 1
    if (end < 0) return 0
    return ((2 << (end >> BAND_SHIFT)) - (start < 0 ? 1 : 1 << (start >> BAND_SHIFT))) & 0xf
}

export function createCompositor(): Compositor {
    const things: Thing[] = []
    const pixels = Buffer.alloc(PATCH * COLUMN_BYTES)
    /** For each band of columns and then of rows, a bit for each thing that reaches into it. */
    const bands: number[] = []
    const compositor: Compositor = {
        tiles: hex``,
        scene: 0,
        behind: 0,
        compose,
        place,
        hideAll,
        things,
    }
    let patch: Image
    let patchLeft = 0
    let patchTop = 0

    function place(index: number, left: number, top: number, width: number, height: number): void {
        const thing = things[index]
        const reach = width === 0 ? 0 : bandsOf(left, width) | (bandsOf(top, height) << BANDS)
        for (let changed = reach ^ thing.bands; changed !== 0; changed &= changed - 1)
            bands[lowestBit(changed)] ^= 1 << index
        thing.left = left
        thing.top = top
        thing.width = width
        thing.height = height
        thing.bands = reach
    }

    function hideAll(): void {
        for (const thing of things) thing.width = thing.bands = 0
        for (let band = 0; band < 2 * BANDS; band++) bands[band] = 0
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
            (bands[left >> BAND_SHIFT] | bands[(right - 1) >> BAND_SHIFT]) &
            (bands[BANDS + (top >> BAND_SHIFT)] | bands[BANDS + ((bottom - 1) >> BAND_SHIFT)])
        const behind = near & compositor.behind
        patchLeft = left
        patchTop = top
        patch = Image.alloc(width, height, 4, pixels)
        patch.fill(0)
        if (behind !== 0) drawThings(behind, right, bottom)
        drawTiles(width, height)
        if (near !== behind) drawThings(near ^ behind, right, bottom)
        return patch
    }

    hideAll()
    return compositor
}
