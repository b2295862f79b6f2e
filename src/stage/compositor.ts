// Puts any small part of the stage together from the large art. It keeps no pixels.
// The index of the graphics package would link in its SPI class, for which there is no room.
import { Image } from "@devicescript/graphics/src/image"
import { lowestBit } from "../common/bits"
import { Area, areaOf, NO_AREA, overlap } from "./area"
import { ART, PICTURE_STARTS } from "./art.packed"
import { BOX_FRAME, BOX_MARGIN, MOST_FIELDS, PictureByte, POSITION_BIAS, SceneByte } from "./layout"
import { MOST_SPRITES } from "./stage"

/** A patch is at most this wide and high, which keeps it under the 2 KB that can be allocated. */
export const PATCH = 60
/** Four bits a pixel, in whole words. */
const COLUMN_BYTES = 32
/** The stage is four bands of 64 pixels each way, so that a patch need not look at every thing. */
const BANDS = 4
const BAND_SHIFT = 6
/** The bits of an `Area` that tell which bands its sides are in. */
const BAND_BITS = 0x60606060
/** Added to a text's colour, if it has a box round it. */
export const BOXED = 16

/** A thing is a sprite or a text field. Later ones are in front. */
export interface Compositor {
    /** A bit for each thing that is behind the tiles. */
    behind: number
    /** For each thing, where it was last placed. */
    readonly xs: number[]
    readonly ys: number[]
    /** For each text, its letters as one mask. */
    letters: (Image | undefined)[]
    /**
     * Shows a thing, and returns the area that it had. For a sprite, `look` is its picture and
     * `x` and `y` its anchor. For a text they are its colour and the corner of its letters.
     */
    place(index: number, look: number, x: number, y: number, area: Area): Area
    /** Empties the stage for the scene that starts at this place in `ART`. */
    setScene(scene: number): void
    /** Returns the area that this changes. */
    setTile(cell: number, picture: number): Area
    /** The tiles' pictures. */
    tiles: Buffer
    /** The image is good until the next call. */
    compose(area: Area): Image
}

/** A bit for each band of columns, and then of rows, that an area reaches into or touches. */
function bandsOf(area: Area): number {
    if (area === NO_AREA) return 0
    const columns = (2 << ((area >> 21) & 3)) - (1 << ((area >> 5) & 3))
    return columns | (((2 << (area >> 29)) - (1 << ((area >> 13) & 3))) << BANDS)
}

export function createCompositor(): Compositor {
    const pixels = Buffer.alloc(PATCH * COLUMN_BYTES)
    // For each thing. An object for each would take 4 KB more of the heap.
    const looks = Buffer.alloc(MOST_SPRITES + MOST_FIELDS)
    const xs: number[] = []
    const ys: number[] = []
    let areas: Area[] = []
    /** For each band of columns and then of rows, a bit for each thing that reaches into it. */
    let bands: number[] = []
    const compositor: Compositor = {
        behind: 0,
        letters: [],
        xs,
        ys,
        compose,
        place,
        setScene,
        setTile,
        tiles: hex``,
    }
    // The scene's grid: see `SceneByte`.
    let tiles = hex``
    let columns = 0
    let rows = 0
    let originX = 0
    let originY = 0
    let cellWidth = 0
    let cellHeight = 0
    let reachLeft = 0
    let reachUp = 0
    let reachRight = 0
    let reachDown = 0
    let patch: Image
    let patchLeft = 0
    let patchTop = 0

    function place(index: number, look: number, x: number, y: number, area: Area): Area {
        const before = areas[index] ?? NO_AREA
        looks[index] = look
        xs[index] = x
        ys[index] = y
        areas[index] = area
        if (((area ^ before) & BAND_BITS) !== 0 || area === NO_AREA || before === NO_AREA) {
            for (let moved = bandsOf(area) ^ bandsOf(before); moved !== 0; moved &= moved - 1)
                bands[lowestBit(moved)] ^= 1 << index
        }
        return before
    }

    function setTile(cell: number, picture: number): Area {
        const x = originX + (cell % columns) * cellWidth
        const y = originY + Math.idiv(cell, columns) * cellHeight
        if (tiles[cell] === picture) return NO_AREA
        tiles[cell] = picture
        return areaOf(x - reachLeft, y - reachUp, x + reachRight, y + reachDown)
    }

    function setScene(scene: number): void {
        columns = ART[scene + SceneByte.Columns]
        rows = ART[scene + SceneByte.Rows]
        originX = ART[scene + SceneByte.OriginX]
        originY = ART[scene + SceneByte.OriginY]
        cellWidth = ART[scene + SceneByte.CellWidth]
        cellHeight = ART[scene + SceneByte.CellHeight]
        reachLeft = ART[scene + SceneByte.ReachLeft]
        reachUp = ART[scene + SceneByte.ReachUp]
        reachRight = ART[scene + SceneByte.ReachRight]
        reachDown = ART[scene + SceneByte.ReachDown]
        compositor.tiles = tiles = Buffer.alloc(columns * rows)
        areas = []
        bands = [0, 0, 0, 0, 0, 0, 0, 0]
        compositor.letters = []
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

    function drawThings(set: number, area: Area): void {
        for (; set !== 0; set &= set - 1) {
            const index = lowestBit(set)
            if (!overlap(areas[index], area)) continue
            if (index < MOST_SPRITES)
                drawPicture(looks[index], xs[index] - patchLeft, ys[index] - patchTop)
            else drawText(index, xs[index] - patchLeft, ys[index] - patchTop)
        }
    }

    function drawText(index: number, x: number, y: number): void {
        const letters = compositor.letters[index - MOST_SPRITES] as Image
        const colour = looks[index] % BOXED
        if (looks[index] >= BOXED) {
            const { width, height } = letters
            const inner = BOX_MARGIN - BOX_FRAME
            patch.fillRect(
                x - BOX_MARGIN,
                y - BOX_MARGIN,
                width + 2 * BOX_MARGIN,
                height + 2 * BOX_MARGIN,
                colour,
            )
            patch.fillRect(x - inner, y - inner, width + 2 * inner, height + 2 * inner, 0)
        }
        patch.drawTransparentImage(letters, x, y, colour)
    }

    function drawTiles(width: number, height: number): void {
        const x = originX - patchLeft
        const y = originY - patchTop
        const firstColumn = Math.max(0, Math.idiv(cellWidth - reachRight - x, cellWidth))
        const endColumn = Math.min(
            columns,
            Math.idiv(width - 1 + cellWidth + reachLeft - x, cellWidth),
        )
        const endRow = Math.min(rows, Math.idiv(height - 1 + cellHeight + reachUp - y, cellHeight))
        for (
            let row = Math.max(0, Math.idiv(cellHeight - reachDown - y, cellHeight));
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

    function compose(area: Area): Image {
        const left = (patchLeft = (area & 0xff) << 1)
        const top = (patchTop = (area >> 7) & 0x1fe)
        const right = (area >> 15) & 0x1fe
        const bottom = (area >> 23) & 0x1fe
        const near =
            (bands[left >> BAND_SHIFT] | bands[(right - 1) >> BAND_SHIFT]) &
            (bands[BANDS + (top >> BAND_SHIFT)] | bands[BANDS + ((bottom - 1) >> BAND_SHIFT)])
        const behind = near & compositor.behind
        patch = Image.alloc(right - left, bottom - top, 4, pixels)
        pixels.fillAt(0, (right - left) * COLUMN_BYTES, 0)
        if (behind !== 0) drawThings(behind, area)
        drawTiles(right - left, bottom - top)
        if (near !== behind) drawThings(near ^ behind, area)
        return patch
    }

    return compositor
}
