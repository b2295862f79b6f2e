// Puts any small part of the stage together from the large art. It keeps no pixels.
// The index of the graphics package would link in its SPI class, for which there is no room.
import { Image } from "@devicescript/graphics/src/image"
import { lowestBit } from "../common/bits"
import { Area, areaOf, NO_AREA, overlap } from "./area"
import { ART, HEIGHTS, LEFTS, PICTURE_STARTS, TOPS, WIDTHS } from "./art.packed"
import { BOX_FRAME, BOX_MARGIN, MOST_FIELDS, POSITION_BIAS, SceneByte } from "./layout"
import { MOST_SPRITES } from "./stage"

/** A patch is at most this wide and high, which keeps it under the 2 KB that can be allocated. */
export const PATCH = 60
/** Four bits a pixel, in whole words. */
const COLUMN_BYTES = 32
/** The stage is four bands of 64 pixels each way, so that a patch need not look at every thing. */
const BANDS = 4
/** The bits of an `Area` that tell which bands its sides are in. */
const BAND_BITS = 0x60606060
/** Added to a text's colour, if it has a box round it. */
export const BOXED = 16

/** A thing is a sprite or a text field. Later ones are in front. */
export interface Compositor {
    /** A bit for each thing that is behind the tiles. */
    behind: number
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
    /** Takes an area along with its corner and size. The image is good until the next call. */
    compose(area: Area, left: number, top: number, width: number, height: number): Image
}

/** A bit for each band of columns, and then of rows, that an area reaches into. */
function bandsOf(area: Area): number {
    if (area === NO_AREA) return 0
    const columns = (16 >> ((area >> 21) & 3)) - (1 << ((area >> 5) & 3))
    return columns | (((16 >> (area >> 29)) - (1 << ((area >> 13) & 3))) << BANDS)
}

// Looking these up takes as long as calling them.
const newImage = Image.alloc
const idiv = Math.idiv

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
        compose,
        place,
        setScene,
        setTile,
        tiles: hex``,
    }
    // The scene's grid: see `SceneByte`.
    let tiles = hex``
    let columns = 0
    let originX = 0
    let originY = 0
    let cellWidth = 0
    let cellHeight = 0
    let reachLeft = 0
    let reachUp = 0
    let reachRight = 0
    let reachDown = 0
    let patch: Image
    let drawMask: Image["drawTransparentImage"]
    let patchLeft = 0
    let patchTop = 0

    function place(index: number, look: number, x: number, y: number, area: Area): Area {
        const before = areas[index] ?? NO_AREA
        looks[index] = look
        xs[index] = x
        ys[index] = y
        areas[index] = area
        if (((area ^ before) & BAND_BITS) !== 0) {
            for (let moved = bandsOf(area) ^ bandsOf(before); moved !== 0; moved &= moved - 1)
                bands[lowestBit(moved)] ^= 1 << index
        }
        return before
    }

    function setTile(cell: number, picture: number): Area {
        const x = originX + (cell % columns) * cellWidth
        const y = originY + idiv(cell, columns) * cellHeight
        if (tiles[cell] === picture) return NO_AREA
        tiles[cell] = picture
        return areaOf(x - reachLeft, y - reachUp, x + reachRight, y + reachDown)
    }

    function setScene(scene: number): void {
        columns = ART[scene + SceneByte.Columns]
        originX = ART[scene + SceneByte.OriginX]
        originY = ART[scene + SceneByte.OriginY]
        cellWidth = ART[scene + SceneByte.CellWidth]
        cellHeight = ART[scene + SceneByte.CellHeight]
        reachLeft = ART[scene + SceneByte.ReachLeft]
        reachUp = ART[scene + SceneByte.ReachUp]
        reachRight = ART[scene + SceneByte.ReachRight]
        reachDown = ART[scene + SceneByte.ReachDown]
        compositor.tiles = tiles = Buffer.alloc(columns * ART[scene + SceneByte.Rows])
        areas = []
        bands = [0, 0, 0, 0, 0, 0, 0, 0]
        compositor.letters = []
    }

    /** `x` and `y` are its anchor within the patch. This is the hot path. */
    function drawPicture(picture: number, x: number, y: number): void {
        const width = WIDTHS[picture]
        const height = HEIGHTS[picture]
        const step = 1 + width * ((height + 7) >> 3)
        const end = PICTURE_STARTS.getAt(2 * picture + 2, "u16")
        x += LEFTS[picture] - POSITION_BIAS
        y += TOPS[picture] - POSITION_BIAS
        for (let at = PICTURE_STARTS.getAt(2 * picture, "u16"); at < end; at += step)
            drawMask(newImage(width, height, 1, ART, at + 1), x, y, ART[at])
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
        drawMask(letters, x, y, colour)
    }

    /** Rows that are not in the grid read as empty. */
    function drawTiles(width: number, height: number): void {
        const x = originX - patchLeft
        const y = originY - patchTop
        let firstColumn = idiv(cellWidth - reachRight - x, cellWidth)
        let lastColumn = idiv(width - 1 + reachLeft - x, cellWidth)
        const lastRow = idiv(height - 1 + reachUp - y, cellHeight)
        if (firstColumn < 0) firstColumn = 0
        if (lastColumn >= columns) lastColumn = columns - 1
        for (let row = idiv(cellHeight - reachDown - y, cellHeight); row <= lastRow; row++) {
            const start = row * columns
            for (let column = firstColumn; column <= lastColumn; column++) {
                const picture = tiles[start + column]
                if (picture > 0) drawPicture(picture, x + column * cellWidth, y + row * cellHeight)
            }
        }
    }

    function compose(area: Area, left: number, top: number, width: number, height: number): Image {
        // A patch is in one band or two, each way.
        const near =
            (bands[(area >> 5) & 3] | bands[(~area >> 21) & 3]) &
            (bands[BANDS + ((area >> 13) & 3)] | bands[BANDS + ((~area >> 29) & 3)])
        const behind = near & compositor.behind
        patchLeft = left
        patchTop = top
        patch = newImage(width, height, 4, pixels)
        drawMask = patch.drawTransparentImage
        pixels.fillAt(0, width * COLUMN_BYTES, 0)
        if (behind !== 0) drawThings(behind, area)
        drawTiles(width, height)
        drawThings(near ^ behind, area)
        return patch
    }

    return compositor
}
