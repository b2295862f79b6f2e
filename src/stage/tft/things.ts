// Where each sprite and each text is, so that a patch need not look at them all.
// A thing is a sprite's index, or a text's field after those. Later ones are in front.
import { lowestBit } from "../../common/bits"
import { Area, bottomOf, NO_AREA, overlap, topOf } from "./area"

/** The stage is cut into bands of 2^5 rows. */
const BAND_SHIFT = 5

export interface Things {
    clear(): void
    /** Gives a thing a new area, and returns the one that it had. */
    move(thing: number, area: Area): Area
    /** A bit for each thing that reaches into an area. */
    within(area: Area): number
}

function firstBand(area: Area): number {
    return topOf(area) >> BAND_SHIFT
}

function lastBand(area: Area): number {
    return (bottomOf(area) - 1) >> BAND_SHIFT
}

export function createThings(): Things {
    let areas: Area[] = []
    /** For each band, a bit for each thing that reaches into it. */
    let bands: number[] = []

    function clear(): void {
        areas = []
        bands = [0, 0, 0, 0, 0, 0, 0, 0]
    }

    /** `NO_AREA` is in no band. */
    function toggle(bit: number, area: Area): void {
        for (let band = lastBand(area); band >= firstBand(area); band--) bands[band] ^= bit
    }

    function move(thing: number, area: Area): Area {
        const before = areas[thing] ?? NO_AREA
        areas[thing] = area
        if (firstBand(area) !== firstBand(before) || lastBand(area) !== lastBand(before)) {
            toggle(1 << thing, before)
            toggle(1 << thing, area)
        }
        return before
    }

    function within(area: Area): number {
        const last = lastBand(area)
        let near = 0
        for (let band = firstBand(area); band <= last; band++) near |= bands[band]
        for (let rest = near; rest !== 0; rest &= rest - 1) {
            const thing = lowestBit(rest)
            if (!overlap(areas[thing], area)) near ^= 1 << thing
        }
        return near
    }

    return { clear, move, within }
}
