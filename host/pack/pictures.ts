// Collects every game's pictures. They are numbered through the whole firmware.
import { POSITION_BIAS } from "../../src/stage/layout"
import { type Bitmap, type Picture, type Size, STAGE_SIZES } from "../catalogue"
import { CLEAR } from "./bitmap"
import type { ArtFile } from "./blocks"
import { asEnum } from "./emit"
import { insist, mistakeAt, type Place } from "./mistakes"
import { type Drawn, readSheet, type Sheet, sizeOf } from "./sheet"

const MOST_PICTURES = 256
const EMPTY: Bitmap = { rows: [], anchor: [0, 0] }
/** Stands in for the size that a game does not have, as on the title beside its rules. */
const UNDRAWN: Bitmap = { rows: [CLEAR], anchor: [0, 0] }

export const allPictures: Picture[] = [
    { name: "", frames: 1, moving: 0, small: EMPTY, large: EMPTY },
]
/** For each enum that `pictures` has returned, the sizes that it is drawn in. */
export const sizesOfPictures = new WeakMap<object, Size[]>()
/** Where each picture's large art is drawn. */
export const placesOfPictures = new Map<Picture, Place>()

function checkAnchor(name: string, { place, frames }: Drawn): void {
    const isFar = (offset: number): boolean => Math.abs(offset) >= POSITION_BIAS
    if (frames[0]?.anchor.some(isFar))
        mistakeAt(place, `[${name}] needs an at= that is under ${POSITION_BIAS} each way.`)
}

/** Notes each way in which one file's pictures do not match those of the other. */
function compare(sheet: Sheet, other: Sheet, otherSize: Size): void {
    for (const [name, { place, frames, moving }] of sheet) {
        const twin = other.get(name)
        const complain = (message: string): void => mistakeAt(place, `[${name}] ${message}`)
        if (!twin) complain(`is not in ${otherSize}.art.`)
        else if (frames.length > twin.frames.length && twin.frames.length > 0)
            complain(`has ${frames.length} frames, but ${twin.frames.length} in ${otherSize}.art.`)
        else if (otherSize === "small" && moving && twin.moving && moving !== twin.moving)
            complain(`moves as ${moving}, but as ${twin.moving} in small.art.`)
    }
}

function readSheets(files: ArtFile[]): Partial<Record<Size, Sheet>> {
    const sheets: Partial<Record<Size, Sheet>> = {}
    for (const file of files) {
        const size = sizeOf(file?.path)
        if (size && !sheets[size]) sheets[size] = readSheet(file, STAGE_SIZES[size])
    }
    insist(
        files.length > 0 && Object.keys(sheets).length === files.length,
        "pictures() takes an imported small.art, a large.art, or one of each.",
    )
    if (sheets.small && sheets.large) {
        compare(sheets.small, sheets.large, "large")
        compare(sheets.large, sheets.small, "small")
    }
    return sheets
}

/** Reads a game's small.art, its large.art or both, and returns the enum of their pictures. */
export function pictures(...files: ArtFile[]): Record<string, number> {
    const sheets = readSheets(files)
    const { small, large } = sheets
    const drawn = new Map([...(small ?? []), ...(large ?? [])])
    const numbers: Record<string, number> = {}
    let next = allPictures.length
    for (const [name, { place, frames }] of drawn) {
        numbers[name] = next
        next += Math.max(1, frames.length)
        if (numbers[name] <= MOST_PICTURES && next > MOST_PICTURES)
            mistakeAt(place, `With [${name}], all the games have over ${MOST_PICTURES - 1} frames.`)
    }
    for (const [name, it] of [...(small ?? []), ...(large ?? [])]) {
        checkAnchor(name, it)
        if (it.moving && !drawn.has(it.moving))
            mistakeAt(it.place, `[${name}] moves as ${it.moving}, which is no picture.`)
    }
    for (const [name, { place, says }] of large ?? [])
        if (says) mistakeAt(place, `[${name}] has says=, which is only for small.art.`)
    for (const [name, { place, frames, moving = small?.get(name)?.moving }] of drawn) {
        for (let frame = 0; frame < Math.max(1, frames.length); frame++) {
            const picture = {
                name,
                frames: frame === 0 ? frames.length : 1,
                moving: numbers[moving ?? name] ?? 0,
                says: small?.get(name)?.says,
                small: small?.get(name)?.frames[frame] ?? UNDRAWN,
                large: large?.get(name)?.frames[frame] ?? UNDRAWN,
            }
            allPictures.push(picture)
            placesOfPictures.set(picture, place)
        }
    }
    const picked = asEnum(numbers)
    sizesOfPictures.set(picked, Object.keys(sheets) as Size[])
    return picked
}
