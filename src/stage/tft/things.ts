// Where each sprite and each text is, so that a patch need not look at them all.
// A thing is a sprite's index, or a text's field after those. Later ones are in front.
import { Area, bottomOf, NO_AREA, overlap, topOf } from "./area"

/** The stage is cut into bands of 2^5 rows. */
const BAND_SHIFT = 5

export interface Things {
    clear(): void
    /** Gives a thing a new area, and returns the one that it had. */
    move(thing: number, area: Area): Area
    /** A bit for each thing that may reach into these rows. */
    near(top: number, bottom: number): number
    reaches(thing: number, area: Area): boolean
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
        const last = lastBand(area)
        for (let band = firstBand(area); band <= last; band++) bands[band] ^= bit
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

    function near(top: number, bottom: number): number {
        const last = (bottom - 1) >> BAND_SHIFT
        let found = 0
        for (let band = top >> BAND_SHIFT; band <= last; band++) found |= bands[band]
        return found
    }

    return { clear, move, near, reaches: (thing, area) => overlap(areas[thing], area) }
}
