// The tiles that are on their way to the next cell. Each is painted where it is when its turn comes,
// so in a crowd most have arrived by then.
import * as ds from "@devicescript/core"
import { NEVER } from "../../common/time"
import { FRAME_MILLIS } from "../../loop/tuning"
import { SceneByte } from "../layout"
import { createSlide, isNextCell, locate } from "../motion"
import { Area, union } from "./area"
import { areaOfCell, sceneByte, xOfCell, yOfCell } from "./scenery"

interface Slide {
    readonly from: number
    readonly to: number
    readonly startedAt: number
    readonly number: number
    dueAt: number
}

/** For each cell, the number of its tile's slide or else zero, and how far from the cell it is shown. */
enum CellByte {
    Number,
    ShiftX,
    ShiftY,
    Count,
}

export interface Slides {
    clear(cells: number): void
    /** False if the cells are too far apart for a slide. */
    start(from: number, to: number): boolean
    /** The tile of this cell is at rest from now on. */
    stop(cell: number): void
    isAnyMoving(): boolean
    dueAt(): number
    /** Brings the next one to where it should be by now, and returns the area to paint. */
    moveNext(now: number): Area
    shiftX(cell: number): number
    shiftY(cell: number): number
}

export function createSlides(): Slides {
    let queue: Slide[] = []
    let cells = hex``
    let lastNumber = 0

    function clear(count: number): void {
        queue = []
        cells = Buffer.alloc(count * CellByte.Count)
    }

    function stop(cell: number): void {
        cells.fillAt(cell * CellByte.Count, CellByte.Count, 0)
    }

    function start(from: number, to: number): boolean {
        if (!isNextCell(from, to, sceneByte(SceneByte.Columns))) return false
        lastNumber = (lastNumber % 255) + 1
        queue.push({ from, to, startedAt: ds.millis(), number: lastNumber, dueAt: 0 })
        stop(from)
        cells[to * CellByte.Count + CellByte.Number] = lastNumber
        return true
    }

    function moveNext(now: number): Area {
        const slide = queue.shift() as Slide
        if (cells[slide.to * CellByte.Count + CellByte.Number] === slide.number) shift(slide, now)
        return union(areaOfCell(slide.from), areaOfCell(slide.to))
    }

    function shift(slide: Slide, now: number): void {
        const { from, to } = slide
        const dx = xOfCell(from) - xOfCell(to)
        const motion = createSlide(dx, yOfCell(from) - yOfCell(to), 0, 0, slide.startedAt)
        if (!locate(motion, now, 0)) return stop(to)
        cells[to * CellByte.Count + CellByte.ShiftX] = motion.x
        cells[to * CellByte.Count + CellByte.ShiftY] = motion.y
        slide.dueAt = now + FRAME_MILLIS
        queue.push(slide)
    }

    return {
        clear,
        start,
        stop,
        isAnyMoving: () => queue.length > 0,
        dueAt: () => (queue.length > 0 ? queue[0].dueAt : NEVER),
        moveNext,
        shiftX: cell => cells.getAt(cell * CellByte.Count + CellByte.ShiftX, "i8"),
        shiftY: cell => cells.getAt(cell * CellByte.Count + CellByte.ShiftY, "i8"),
    }
}
