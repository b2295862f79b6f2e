// The parts of the screen that do not show what the stage holds.
import { STAGE_SIZE } from "../layout"
import { Area, areaOf, bottomOf, leftOf, NO_AREA, rightOf, topOf } from "./area"

/** With more areas than this waiting, painting everything is as quick. */
const MOST_WAITING = 48
/** The whole stage is this many patches each way. */
const ACROSS = 4
const SQUARES = ACROSS * ACROSS
const SQUARE_SIZE = STAGE_SIZE / ACROSS

export interface Damage {
    /** This area is painted before anything else is taken up, so that nothing leaves a trail. */
    addNext(area: Area): void
    hasNext(): boolean
    takeNext(): Area
    /** Has an area that is too large for a patch painted next, in two halves. */
    split(area: Area): void
    /** This area waits for `takeWaiting`. */
    add(area: Area): void
    addAll(): void
    isWaiting(): boolean
    /** All of the stage is waiting, so nothing need be added. */
    isTotal(): boolean
    takeWaiting(): Area
}

export function createDamage(): Damage {
    const next: Area[] = []
    let waiting: Area[] = []
    let staleSquares = 0
    /** It goes on from where it was, so that a palette that changes quickly reaches every square. */
    let nextSquare = 0

    function isTotal(): boolean {
        return staleSquares === SQUARES
    }

    function addNext(area: Area): void {
        if (area !== NO_AREA) next.push(area)
    }

    function split(area: Area): void {
        const left = leftOf(area)
        const top = topOf(area)
        const right = rightOf(area)
        const bottom = bottomOf(area)
        const isWide = right - left > bottom - top
        const x = (left + right) >> 1
        const y = (top + bottom) >> 1
        addNext(isWide ? areaOf(x, top, right, bottom) : areaOf(left, y, right, bottom))
        addNext(isWide ? areaOf(left, top, x, bottom) : areaOf(left, top, right, y))
    }

    function add(area: Area): void {
        if (waiting.length === MOST_WAITING) addAll()
        else if (area !== NO_AREA && !isTotal()) waiting.push(area)
    }

    function addAll(): void {
        waiting = []
        staleSquares = SQUARES
    }

    function takeWaiting(): Area {
        if (waiting.length > 0) return waiting.shift() as Area
        const left = (nextSquare % ACROSS) * SQUARE_SIZE
        const top = Math.idiv(nextSquare, ACROSS) * SQUARE_SIZE
        nextSquare = (nextSquare + 1) % SQUARES
        staleSquares--
        return areaOf(left, top, left + SQUARE_SIZE, top + SQUARE_SIZE)
    }

    return {
        addNext,
        hasNext: () => next.length > 0,
        takeNext: () => next.pop() as Area,
        split,
        add,
        addAll,
        isWaiting: () => staleSquares > 0 || waiting.length > 0,
        isTotal,
        takeWaiting,
    }
}
