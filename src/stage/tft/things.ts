// Where each sprite and each text is. A thing is a sprite's index, or a text's field after those.
// Later ones are in front.
import { Area, NO_AREA, overlap } from "./area"

export interface Things {
    clear(): void
    areaOf(thing: number): Area
    move(thing: number, area: Area): void
    /** Counts the moves, so that what `within` has found can be kept until the next. */
    moves: number
    /** A bit for each thing that reaches into an area. */
    within(area: Area): number
}

export function createThings(): Things {
    /** The things that are on the stage, and their areas. Most scenes have few. */
    let shown: number[] = []
    let areas: Area[] = []
    const things: Things = { clear, areaOf, move, moves: 0, within }

    function clear(): void {
        shown = []
        areas = []
    }

    function areaOf(thing: number): Area {
        return areas[thing] ?? NO_AREA
    }

    function move(thing: number, area: Area): void {
        const before = areaOf(thing)
        if (area === before) return
        if (before === NO_AREA) shown.push(thing)
        else if (area === NO_AREA) shown.insert(shown.indexOf(thing), -1)
        areas[thing] = area
        things.moves++
    }

    function within(area: Area): number {
        let found = 0
        for (let i = shown.length - 1; i >= 0; i--)
            if (overlap(areas[shown[i]], area)) found |= 1 << shown[i]
        return found
    }

    return things
}
