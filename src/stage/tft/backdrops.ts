// A moving sprite is painted many times in the same box. Its backdrop keeps the tiles of that box,
// so that a frame takes one copy and the sprite's own masks.
import type { Image } from "@devicescript/graphics/src/image"
import { Area, heightOf, leftOf, topOf, widthOf } from "./area"
import { bytesFor, Patch } from "./patch"
import type { Things } from "./things"
import type { Tiles } from "./tiles"

/** For one, and for all together. */
const MOST_BYTES = 1024
const MOST_BYTES_IN_ALL = 8192

export interface Backdrop {
    readonly image: Image
    readonly left: number
    readonly top: number
    readonly pixels: Buffer
    /** A bit for each thing that reaches into the box. */
    things: number
    /** What `changes` of the tiles and `moves` of the things were, when they were last looked at. */
    readonly tileChanges: number
    thingMoves: number
}

export interface Backdrops {
    clear(): void
    /** Call when a sprite leaves its box. */
    drop(sprite: number): void
    /** Begins a patch with the tiles of a sprite's box, unless there is no room to keep them. */
    begin(sprite: number): Backdrop | undefined
}

export function fitsBackdrop(box: Area): boolean {
    return bytesFor(widthOf(box), heightOf(box)) <= MOST_BYTES
}

export function createBackdrops(tiles: Tiles, things: Things, patch: Patch): Backdrops {
    let backdrops: (Backdrop | undefined)[] = []
    let keptBytes = 0

    function clear(): void {
        backdrops = []
        keptBytes = 0
    }

    function drop(sprite: number): void {
        keptBytes -= backdrops[sprite]?.pixels.length ?? 0
        backdrops[sprite] = undefined
    }

    function make(sprite: number): Backdrop | undefined {
        const box = things.areaOf(sprite)
        drop(sprite)
        if (keptBytes > MOST_BYTES_IN_ALL - MOST_BYTES) return undefined
        const image = patch.begin(box)
        tiles.draw(box)
        const pixels = patch.copy()
        const backdrop: Backdrop = {
            image,
            left: leftOf(box),
            top: topOf(box),
            pixels,
            things: 0,
            tileChanges: tiles.changes,
            thingMoves: -1,
        }
        keptBytes += pixels.length
        backdrops[sprite] = backdrop
        return backdrop
    }

    function begin(sprite: number): Backdrop | undefined {
        let backdrop = backdrops[sprite]
        if (backdrop === undefined || backdrop.tileChanges !== tiles.changes)
            backdrop = make(sprite)
        else patch.restore(backdrop.image, backdrop.left, backdrop.top, backdrop.pixels)
        if (backdrop !== undefined && backdrop.thingMoves !== things.moves) {
            backdrop.things = things.within(things.areaOf(sprite))
            backdrop.thingMoves = things.moves
        }
        return backdrop
    }

    return { clear, drop, begin }
}
