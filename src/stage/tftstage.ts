// The stage on the board's own screen. It has no frame buffer: whatever changes is put together
// again in small patches. Moving sprites come first, and when time is short they get fewer frames.
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics"
import type { Scheduler } from "../cabinet/cabinet"
import { lowestBit } from "../common/bits"
import { NEVER } from "../common/time"
import { ART, BIG_FONT, FONT, PICTURE_STARTS, SCENE_STARTS } from "./art.packed"
import { createCompositor, PATCH, Thing } from "./compositor"
import {
    BOX_MARGIN,
    FIELD_BYTES,
    FieldFlag,
    FIRST_GLYPH,
    GLYPH_HEIGHT,
    GLYPH_WIDTH,
    MOST_FIELDS,
    PALETTE_BYTES,
    PictureByte,
    POSITION_BIAS,
    SceneByte,
    STAGE_SIZE,
} from "./layout"
import { createMotion, FRAME_SHIFT, locate, Motion, startMotion } from "./motion"
import { MOST_SPRITES, NO_PICTURE, Path, Stage } from "./stage"

export interface TftStage {
    readonly stage: Stage
    /** Starts to paint what has been set. True if the stage has told a view that it is busy. */
    commit(): boolean
    /** Paints for ever, in the caller's fiber. `onPainted` is called whenever nothing is left to paint. */
    run(
        draw: (image: Image, x: number, y: number, palette: Buffer) => Promise<void>,
        onPainted: () => void,
    ): Promise<void>
}

/** No sprite is drawn more often than this. */
const FRAME_MILLIS = 25
/** A view is told that the stage is busy after so many changes. */
const CHANGES_PER_STEP = 6
/** With more areas than this waiting, painting everything is as quick. */
const MOST_AREAS = 48
/** The whole stage is this many patches each way. */
const ACROSS = STAGE_SIZE / PATCH
const PATCHES = ACROSS * ACROSS

export function createTftStage(scheduler: Scheduler): TftStage {
    const compositor = createCompositor()
    const { things, place, compose } = compositor
    const motions: Motion[] = []
    const pictures = Buffer.alloc(MOST_SPRITES)
    let texts: string[] = []
    let scene = 0
    let colours = hex``
    /** What waits to be painted besides sprites: areas (see `areaOf`), and patches of the whole stage. */
    let areas: number[] = []
    let stalePatches = 0
    let nextPatch = 0
    /** The view has more to set, so the whole stage should wait. */
    let unfinished = false
    /** A bit for each sprite that has just been set, that is moving, and that has several frames. */
    let fresh = 0
    let moving = 0
    let flipping = 0
    let staleTexts = 0
    let changes = 0
    let interrupted = false
    let fiber: ds.Fiber | undefined
    let drawPatch: (image: Image, x: number, y: number, palette: Buffer) => Promise<void>

    function setScene(index: number): void {
        compositor.scene = scene = SCENE_STARTS.getAt(2 * index, "u16")
        compositor.tiles = Buffer.alloc(
            ART[scene + SceneByte.Columns] * ART[scene + SceneByte.Rows],
        )
        fresh = moving = flipping = staleTexts = 0
        compositor.hideAll()
        texts = []
        nextPatch = 0
        palette(0)
    }

    function palette(index: number): void {
        const start = scene + SceneByte.Fields + MOST_FIELDS * FIELD_BYTES + index * PALETTE_BYTES
        colours = ART.slice(start, start + PALETTE_BYTES)
        queueAll()
    }

    function queueAll(): void {
        areas = []
        stalePatches = PATCHES
    }

    function sprite(
        index: number,
        picture: number,
        x: number,
        y: number,
        path: Path,
        millis: number,
    ): void {
        const left = ART[scene + SceneByte.OriginX] + x * ART[scene + SceneByte.CellWidth]
        const top = ART[scene + SceneByte.OriginY] + y * ART[scene + SceneByte.CellHeight]
        startMotion(motions[index], left, top, path, millis, ds.millis())
        pictures[index] = picture
        fresh |= 1 << index
    }

    function tile(cell: number, picture: number): void {
        const { tiles } = compositor
        const columns = ART[scene + SceneByte.Columns]
        changes++
        if (tiles[cell] === picture) return
        tiles[cell] = picture
        if (stalePatches === PATCHES) return
        const x =
            ART[scene + SceneByte.OriginX] + (cell % columns) * ART[scene + SceneByte.CellWidth]
        const y =
            ART[scene + SceneByte.OriginY] +
            Math.idiv(cell, columns) * ART[scene + SceneByte.CellHeight]
        const left = x - ART[scene + SceneByte.ReachLeft]
        const top = y - ART[scene + SceneByte.ReachUp]
        queue(
            areaOf(
                left,
                top,
                x + ART[scene + SceneByte.ReachRight],
                y + ART[scene + SceneByte.ReachDown],
            ),
        )
    }

    function moveTile(from: number, to: number): void {
        tile(to, compositor.tiles[from])
        tile(from, NO_PICTURE)
    }

    function text(field: number, text: string): void {
        changes++
        if (field >= MOST_FIELDS || text === (texts[field] ?? "")) return
        texts[field] = text
        staleTexts |= 1 << field
    }

    function isBusy(): boolean {
        return (interrupted = changes >= CHANGES_PER_STEP)
    }

    function commit(): boolean {
        unfinished = interrupted
        changes = 0
        interrupted = false
        if (fiber?.suspended === true) fiber.resume(undefined)
        return unfinished
    }

    /**
     * An area is four bytes in one number: its left, top, right and bottom, each halved. It is
     * rounded outwards and cut to the stage, and is zero if nothing is left.
     */
    function areaOf(left: number, top: number, right: number, bottom: number): number {
        left = Math.max(0, left >> 1)
        top = Math.max(0, top >> 1)
        right = Math.min(STAGE_SIZE / 2, (right + 1) >> 1)
        bottom = Math.min(STAGE_SIZE / 2, (bottom + 1) >> 1)
        return left < right && top < bottom ? left | (top << 8) | (right << 16) | (bottom << 24) : 0
    }

    function queue(area: number): void {
        if (areas.length >= MOST_AREAS) queueAll()
        else if (area !== 0 && stalePatches < PATCHES) areas.push(area)
    }

    /** Gives a thing a new place, and returns the area to paint. One that was far away is queued. */
    function move(index: number, left: number, top: number, width: number, height: number): number {
        const thing: Thing = things[index]
        const fromLeft = thing.left
        const fromTop = thing.top
        const fromRight = fromLeft + thing.width
        const fromBottom = fromTop + thing.height
        const right = left + width
        const bottom = top + height
        place(index, left, top, width, height)
        if (stalePatches === PATCHES) return 0
        if (fromRight === fromLeft) return width === 0 ? 0 : areaOf(left, top, right, bottom)
        if (
            width > 0 &&
            left < fromRight &&
            fromLeft < right &&
            top < fromBottom &&
            fromTop < bottom
        )
            return areaOf(
                Math.min(left, fromLeft),
                Math.min(top, fromTop),
                Math.max(right, fromRight),
                Math.max(bottom, fromBottom),
            )
        queue(areaOf(fromLeft, fromTop, fromRight, fromBottom))
        return width === 0 ? 0 : areaOf(left, top, right, bottom)
    }

    /** Brings a sprite to where it should be by now. */
    function moveSprite(index: number): number {
        const motion = motions[index]
        const now = ds.millis()
        const bit = 1 << index
        const isMoving = locate(motion, now, ART[scene + SceneByte.Lift])
        let picture = pictures[index]
        if (isMoving) picture = ART[PICTURE_STARTS.getAt(2 * picture, "u16") + PictureByte.Moving]
        const frames = ART[PICTURE_STARTS.getAt(2 * picture, "u16") + PictureByte.Frames]
        picture += (now >> FRAME_SHIFT) % frames
        fresh &= ~bit
        moving = isMoving ? moving | bit : moving & ~bit
        flipping = frames > 1 ? flipping | bit : flipping & ~bit
        compositor.behind =
            isMoving && motion.path === Path.FallBehind
                ? compositor.behind | bit
                : compositor.behind & ~bit
        things[index].picture = picture
        const at = PICTURE_STARTS.getAt(2 * picture, "u16")
        const left = motion.x + ART[at + PictureByte.Left] - POSITION_BIAS
        const top = motion.y + ART[at + PictureByte.Top] - POSITION_BIAS
        return move(index, left, top, ART[at + PictureByte.Width], ART[at + PictureByte.Height])
    }

    /** A text becomes one mask, as each column of the font is a column of the image. */
    function setText(field: number): void {
        const at = scene + SceneByte.Fields + field * FIELD_BYTES
        const flags = ART[at + 3]
        const text = (flags & FieldFlag.Shown) === 0 ? "" : texts[field].toUpperCase()
        const scale = (flags & FieldFlag.Big) === 0 ? 1 : 2
        const margin = (flags & FieldFlag.Boxed) === 0 ? 0 : BOX_MARGIN
        const glyphBytes = GLYPH_WIDTH * scale * scale
        const font = scale === 1 ? FONT : BIG_FONT
        const { length } = text
        const width = length * GLYPH_WIDTH * scale
        const bits = Buffer.alloc(length * glyphBytes)
        const thing = things[MOST_SPRITES + field]
        staleTexts &= ~(1 << field)
        for (let i = 0; i < length; i++)
            bits.blitAt(
                i * glyphBytes,
                font,
                (text.charCodeAt(i) - FIRST_GLYPH) * glyphBytes,
                glyphBytes,
            )
        thing.picture = ART[at + 2]
        thing.letters = length === 0 ? undefined : Image.alloc(width, GLYPH_HEIGHT * scale, 1, bits)
        const left = ART[at] - margin - ((flags & FieldFlag.Centred) === 0 ? 0 : width >> 1)
        queue(
            move(
                MOST_SPRITES + field,
                left,
                ART[at + 1] - margin,
                length === 0 ? 0 : width + 2 * margin,
                GLYPH_HEIGHT * scale + 2 * margin,
            ),
        )
    }

    /** Paints one patch from the corner of an area, and puts the rest at the front of the queue. */
    async function paint(area: number): Promise<void> {
        if (area === 0) return
        const left = (area & 0xff) << 1
        const top = (area >> 7) & 0x1fe
        const right = (area >> 15) & 0x1fe
        const bottom = (area >> 23) & 0x1fe
        const width = Math.min(PATCH, right - left)
        const height = Math.min(PATCH, bottom - top)
        if (top + height < bottom) areas.unshift(areaOf(left, top + height, right, bottom))
        if (left + width < right) areas.unshift(areaOf(left + width, top, right, top + height))
        await drawPatch(compose(left, top, width, height), left, top, colours)
    }

    /** It goes on from where it was, so that a palette that changes quickly reaches every patch. */
    async function paintNextPatch(): Promise<void> {
        const left = (nextPatch % ACROSS) * PATCH
        const top = Math.idiv(nextPatch, ACROSS) * PATCH
        nextPatch = (nextPatch + 1) % PATCHES
        stalePatches--
        await drawPatch(compose(left, top, PATCH, PATCH), left, top, colours)
    }

    async function run(draw: typeof drawPatch, onPainted: () => void): Promise<void> {
        /** The sprites that are still to be drawn in this frame. */
        let due = 0
        let frameAt = 0
        let flipAt = 0
        drawPatch = draw
        fiber = ds.Fiber.self()
        while (true) {
            const now = ds.millis()
            if (fresh !== 0) {
                // The player's sprite is in front, so that is drawn first.
                let index = MOST_SPRITES - 1
                while ((fresh & (1 << index)) === 0) index--
                const area = moveSprite(index)
                if (area !== 0) await paint(area)
                else await scheduler.breathe()
            } else if (due !== 0) {
                const index = lowestBit(due)
                due &= due - 1
                await paint(moveSprite(index))
            } else {
                if (staleTexts !== 0) {
                    setText(lowestBit(staleTexts))
                    await scheduler.breathe()
                } else if (stalePatches === PATCHES && unfinished) await scheduler.sleep(NEVER)
                else if (stalePatches > 0) await paintNextPatch()
                else if (areas.length > 0) await paint(areas.shift() as number)
                else {
                    const wakeAt = moving !== 0 ? frameAt : flipping !== 0 ? flipAt : NEVER
                    onPainted()
                    if (wakeAt > now) await scheduler.sleep(wakeAt === NEVER ? NEVER : wakeAt - now)
                }
                if (ds.millis() >= frameAt && moving !== 0) {
                    frameAt = ds.millis() + FRAME_MILLIS
                    due = moving
                } else if (ds.millis() >= flipAt && areas.length + stalePatches === 0) {
                    flipAt = ((ds.millis() >> FRAME_SHIFT) + 1) << FRAME_SHIFT
                    due = flipping
                }
            }
        }
    }

    for (let i = 0; i < MOST_SPRITES + MOST_FIELDS; i++) {
        things.push({
            left: 0,
            top: 0,
            width: 0,
            height: 0,
            bands: 0,
            picture: 0,
            letters: undefined,
        })
        if (i < MOST_SPRITES) motions.push(createMotion())
    }
    return {
        stage: { sprite, tile, text, isBusy, moveTile, palette, scene: setScene },
        commit,
        run,
    }
}
