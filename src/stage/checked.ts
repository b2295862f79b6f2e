// Holds a picture view to the limits that every painter has. Only the simulator pays for this: it stops
// with the view's source line, where a board would restart or draw something else.
import {
    CELL_COUNTS,
    FIELD_COUNTS,
    FITS_A_CELL,
    PALETTE_COUNTS,
    PICTURE_COUNT,
} from "./limits.packed"
import { MOST_SPRITES, Path, ShellField, Stage } from "./stage"

/** A record has no character for a lower place: see `BIAS`. */
const LEAST_PLACE = -24
const MOST_PLACE = 255
const MOST_MILLIS = 60_000
/** The width of a terminal. */
const LONGEST_TEXT = 80
const SPACE = 0x20
const TILDE = 0x7e
const NO_SCENE = -1

function limit(what: string, value: number, least: number, most: number): void {
    if (value >= least && value <= most && value === Math.floor(value)) return
    throw new RangeError(`${what} must be a whole number from ${least} to ${most}, not ${value}.`)
}

export function checkedStage(stage: Stage): Stage {
    let shown = NO_SCENE

    function scene(): number {
        if (shown === NO_SCENE) throw new RangeError("A view must first call stage.scene.")
        return shown
    }

    function checkCell(cell: number): void {
        limit("A cell", cell, 0, CELL_COUNTS.getAt(2 * scene(), "u16") - 1)
    }

    function checkPicture(picture: number): void {
        scene()
        limit("A picture", picture, 0, PICTURE_COUNT - 1)
    }

    return {
        isBusy: stage.isBusy,
        scene: next => {
            limit("A scene", next, 0, FIELD_COUNTS.length - 1)
            shown = next
            stage.scene(next)
        },
        palette: index => {
            limit("A palette", index, 0, PALETTE_COUNTS[scene()] - 1)
            stage.palette(index)
        },
        sprite: (index, picture, x, y, path, millis) => {
            checkPicture(picture)
            limit("A sprite's index", index, 0, MOST_SPRITES - 1)
            limit("A sprite's column", x, LEAST_PLACE, MOST_PLACE)
            limit("A sprite's row", y, LEAST_PLACE, MOST_PLACE)
            limit("A path", path, 0, Path.FallBehind)
            limit("A move's time", millis, 0, MOST_MILLIS)
            stage.sprite(index, picture, x, y, path, millis)
        },
        tile: (cell, picture) => {
            checkCell(cell)
            checkPicture(picture)
            const bit = shown * PICTURE_COUNT + picture
            if ((FITS_A_CELL[bit >> 3] & (1 << (bit & 7))) === 0)
                throw new RangeError("This picture must be among the scene's tiles.")
            stage.tile(cell, picture)
        },
        moveTile: (from, to) => {
            checkCell(from)
            checkCell(to)
            stage.moveTile(from, to)
        },
        text: (field, text) => {
            limit("A field", field, ShellField.Count, FIELD_COUNTS[scene()] - 1)
            limit("A text's length", text.length, 0, LONGEST_TEXT)
            for (let i = 0; i < text.length; i++)
                if (text.charCodeAt(i) < SPACE || text.charCodeAt(i) > TILDE)
                    throw new RangeError(`A text can only have ASCII, on one line: ${text}`)
            stage.text(field, text)
        },
    }
}
