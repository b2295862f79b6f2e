// The parts of the screen that do not show what the stage holds.
import { STAGE_SIZE } from "../layout"
import { Area, areaOf, bottomOf, leftOf, NO_AREA, rightOf, topOf } from "./area"
import { fitsPatch } from "./patch"

/** With more areas than this waiting, painting everything is as quick. */
const MOST_WAITING = 48
/** The whole stage is this many patches each way. */
const ACROSS = 4
const SQUARES = ACROSS * ACROSS
const SQUARE_SIZE = STAGE_SIZE / ACROSS

export interface Damage {
    /** This area is painted before anything else is begun, so that nothing leaves a trail. */
    begin(area: Area): void
    isBegun(): boolean
    /** Takes a piece of what has been begun that fits a patch. */
    takePatch(): Area
    /** This area waits for `beginWaiting`. */
    add(area: Area): void
    addAll(): void
    isWaiting(): boolean
    /** All of the stage is waiting, so nothing need be added. */
    isTotal(): boolean
    beginWaiting(): void
}

export function createDamage(): Damage {
    const begun: Area[] = []
    let waiting: Area[] = []
    let staleSquares = 0
    /** It goes on from where it was, so that a palette that changes quickly reaches every square. */
    let nextSquare = 0

    function isTotal(): boolean {
        return staleSquares === SQUARES
    }

    function begin(area: Area): void {
        if (area !== NO_AREA) begun.push(area)
    }

    function takePatch(): Area {
        while (true) {
            const last = begun.length - 1
            const area = begun[last]
            begun.insert(last, -1)
            if (fitsPatch(area)) return area
            beginHalves(leftOf(area), topOf(area), rightOf(area), bottomOf(area))
        }
    }

    function beginHalves(left: number, top: number, right: number, bottom: number): void {
        const isWide = right - left > bottom - top
        const x = (left + right) >> 1
        const y = (top + bottom) >> 1
        begin(isWide ? areaOf(x, top, right, bottom) : areaOf(left, y, right, bottom))
        begin(isWide ? areaOf(left, top, x, bottom) : areaOf(left, top, right, y))
    }

    function add(area: Area): void {
        if (waiting.length === MOST_WAITING) addAll()
        else if (area !== NO_AREA && !isTotal()) waiting.push(area)
    }

    function addAll(): void {
        waiting = []
        staleSquares = SQUARES
    }

    function beginWaiting(): void {
        if (waiting.length > 0) return begin(waiting.shift() as Area)
        const left = (nextSquare % ACROSS) * SQUARE_SIZE
        const top = Math.idiv(nextSquare, ACROSS) * SQUARE_SIZE
        nextSquare = (nextSquare + 1) % SQUARES
        staleSquares--
        begin(areaOf(left, top, left + SQUARE_SIZE, top + SQUARE_SIZE))
    }

    return {
        begin,
        isBegun: () => begun.length > 0,
        takePatch,
        add,
        addAll,
        isWaiting: () => staleSquares > 0 || waiting.length > 0,
        isTotal,
        beginWaiting,
    }
}
