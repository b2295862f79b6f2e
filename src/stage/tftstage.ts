// The stage on the board's own screen. It has no frame buffer: whatever changes is put together
// again in small patches. Moving sprites come first, and when time is short they get fewer frames.
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics/src/image"
import type { Scheduler } from "../cabinet/cabinet"
import { lowestBit } from "../common/bits"
import { NEVER } from "../common/time"
import { Area, areaOf, NO_AREA, overlap, SQUARE, union } from "./area"
import {
    ART,
    BIG_FONT,
    FONT,
    FRAME_COUNTS,
    HEIGHTS,
    LEFTS,
    MOVING_PICTURES,
    SCENE_STARTS,
    TOPS,
    WIDTHS,
} from "./art.packed"
import { BOXED, createCompositor, PATCH } from "./compositor"
import {
    BOX_MARGIN,
    FIELD_BYTES,
    FieldFlag,
    FIRST_GLYPH,
    GLYPH_HEIGHT,
    GLYPH_WIDTH,
    MOST_FIELDS,
    PALETTE_BYTES,
    POSITION_BIAS,
    SceneByte,
    STAGE_SIZE,
} from "./layout"
import { createMotion, FRAME_SHIFT, locate, Motion } from "./motion"
import { MOST_SPRITES, NO_PICTURE, Path, Stage } from "./stage"

/** What the stage needs of a panel. */
export interface Panel {
    /** Chooses the rectangle that `fill` paints. */
    readonly select: (x: number, y: number, width: number, height: number) => Promise<void>
    /** `palette` is 16 colours of three bytes. */
    readonly fill: (image: Image, palette: Buffer) => Promise<void>
}

export interface TftStage {
    readonly stage: Stage
    /** Starts to paint what has been set. True if the stage has told a view that it is busy. */
    commit(): boolean
    /** The stage is busy after one more change. */
    readonly hurry: () => void
    /** Paints for ever, in the caller's fiber. `onPainted` is called whenever nothing is left to paint. */
    run(onPainted: () => void): Promise<void>
}

/** No sprite is drawn more often than this. */
const FRAME_MILLIS = 25
/** About what one sprite takes on a Pico. */
const PATCH_MILLIS = 6
/** A view is told that the stage is busy after so many changes. */
const CHANGES_PER_STEP = 10
/** A sprite counts as so many. */
const SPRITE_WORK = 2
/** Texts and sprites are set for this long between two turns of the runtime. */
const LONGEST_RUN_MILLIS = 5
const NAP_MILLIS = 2
/** With more areas than this waiting, painting everything is as quick. */
const MOST_AREAS = 48
/** The whole stage is this many patches each way. */
const ACROSS = STAGE_SIZE / PATCH
const PATCHES = ACROSS * ACROSS

export function createTftStage(panel: Panel, scheduler: Scheduler): TftStage {
    const { select, fill } = panel
    const { lendTurns, offerTurn } = scheduler
    const compositor = createCompositor()
    const { place, compose } = compositor
    /** Where each sprite is, or is headed. */
    const xs: number[] = []
    const ys: number[] = []
    /** A sprite that has come to rest gives its motion back to the heap. */
    let motions: (Motion | undefined)[] = []
    const pictures = Buffer.alloc(MOST_SPRITES)
    let texts: string[] = []
    let scene = 0
    const colours = Buffer.alloc(PALETTE_BYTES)
    /** What waits to be painted besides sprites: areas, and patches of the whole stage. */
    let areas: Area[] = []
    let stalePatches = 0
    let nextPatch = 0
    /** The view has more to set, so the whole stage should wait. */
    let unfinished = false
    /** A bit for each sprite that has just been set, that is moving, and that has several frames. */
    let fresh = 0
    let moving = 0
    let flipping = 0
    /** A bit for each that is still to be drawn in this frame, and that waits to be flipped. */
    let due = 0
    let unflipped = 0
    let staleTexts = 0
    let changes = 0
    /** When the runtime last had a turn. */
    let restedAt = 0
    /** The player has just moved, which goes before all else. */
    let isHurried = false
    let interrupted = false
    /** The painting fiber, while it has nothing to do. */
    let idler: ds.Fiber | undefined

    function setScene(index: number): void {
        scene = SCENE_STARTS.getAt(2 * index, "u16")
        fresh = moving = flipping = due = unflipped = staleTexts = 0
        compositor.setScene(scene)
        texts = []
        motions = []
        unfinished = interrupted = true
        nextPatch = 0
        palette(0)
    }

    function palette(index: number): void {
        const start = scene + SceneByte.Fields + MOST_FIELDS * FIELD_BYTES + index * PALETTE_BYTES
        colours.blitAt(0, ART, start, PALETTE_BYTES)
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
        changes += SPRITE_WORK
        motions[index] =
            millis === 0
                ? undefined
                : createMotion(xs[index] ?? 0, ys[index] ?? 0, left, top, path, millis, ds.millis())
        xs[index] = left
        ys[index] = top
        pictures[index] = picture
        const bit = 1 << index
        fresh |= bit
        moving = millis === 0 ? moving & ~bit : moving | bit
        compositor.behind &= ~bit
        if (path === Path.FallBehind && millis > 0) compositor.behind |= bit
    }

    function tile(cell: number, picture: number): void {
        changes++
        if (stalePatches === PATCHES) compositor.tiles[cell] = picture
        else queue(compositor.setTile(cell, picture))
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

    function isBusy(work?: number): boolean {
        changes += work ?? 0
        return (interrupted = changes >= CHANGES_PER_STEP)
    }

    function hurry(): void {
        changes = CHANGES_PER_STEP - 1
        isHurried = true
    }

    function commit(): boolean {
        unfinished = interrupted
        changes = 0
        interrupted = false
        if (idler?.suspended === true) {
            lendTurns(true)
            idler.resume(undefined)
        }
        return unfinished
    }

    function queue(area: Area): void {
        if (areas.length >= MOST_AREAS) queueAll()
        else if (area !== NO_AREA && stalePatches < PATCHES) areas.push(area)
    }

    /** Gives a thing a new place, and returns the area to paint. One that was far away is queued. */
    function move(index: number, look: number, x: number, y: number, area: Area): Area {
        const before = place(index, look, x, y, area)
        if (stalePatches === PATCHES) return NO_AREA
        if (overlap(area, before)) return union(area, before)
        queue(before)
        return area
    }

    /** Brings a sprite to where it should be by now. */
    function moveSprite(index: number, now: number): Area {
        const motion = motions[index]
        const bit = 1 << index
        let picture = pictures[index]
        let x = xs[index]
        let y = ys[index]
        if (motion !== undefined) {
            if (locate(motion, now, ART[scene + SceneByte.Lift])) picture = MOVING_PICTURES[picture]
            else {
                motions[index] = undefined
                moving &= ~bit
                compositor.behind &= ~bit
            }
            x = motion.x
            y = motion.y
        }
        if (FRAME_COUNTS[picture] === 1) flipping &= ~bit
        else {
            flipping |= bit
            picture += (now >> FRAME_SHIFT) % FRAME_COUNTS[picture]
        }
        const left = x + LEFTS[picture] - POSITION_BIAS
        const top = y + TOPS[picture] - POSITION_BIAS
        return move(
            index,
            picture,
            x,
            y,
            areaOf(left, top, left + WIDTHS[picture], top + HEIGHTS[picture]),
        )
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
        const { blitAt } = bits
        const { charCodeAt } = text
        staleTexts &= ~(1 << field)
        for (let i = 0; i < length; i++)
            blitAt(i * glyphBytes, font, (charCodeAt(i) - FIRST_GLYPH) * glyphBytes, glyphBytes)
        const height = GLYPH_HEIGHT * scale
        const x = ART[at] - ((flags & FieldFlag.Centred) === 0 ? 0 : width >> 1)
        const y = ART[at + 1]
        const area =
            length === 0
                ? NO_AREA
                : areaOf(x - margin, y - margin, x + width + margin, y + height + margin)
        compositor.letters[field] = length === 0 ? undefined : Image.alloc(width, height, 1, bits)
        queue(move(MOST_SPRITES + field, ART[at + 2] + (margin === 0 ? 0 : BOXED), x, y, area))
    }

    async function idle(millis: number): Promise<void> {
        idler = ds.Fiber.self()
        lendTurns(false)
        await scheduler.sleep(millis)
        lendTurns(true)
        idler = undefined
        restedAt = ds.millis()
    }

    /** Painting gives the runtime turns, as it waits for the bus. Other work must offer them. */
    async function pause(): Promise<void> {
        await ds.sleep(0)
        if (ds.millis() < restedAt + LONGEST_RUN_MILLIS) return
        const napEnd = ds.millis() + NAP_MILLIS
        await scheduler.sleep(NAP_MILLIS)
        if (ds.millis() === napEnd) await offerTurn()
        restedAt = ds.millis()
    }

    /** Paints one patch from the corner of an area, and queues the rest. */
    async function paint(area: Area): Promise<void> {
        if (area === NO_AREA) return await pause()
        const left = (area << 1) & 0xfe
        const top = (area >> 7) & 0xfe
        let width = SQUARE - left - ((area >> 15) & 0xfe)
        let height = SQUARE - top - ((area >> 23) & 0xfe)
        if (width > PATCH || height > PATCH) {
            queue(areaOf(left, top + PATCH, left + width, top + height))
            height = Math.min(height, PATCH)
            queue(areaOf(left + PATCH, top, left + width, top + height))
            width = Math.min(width, PATCH)
            area = areaOf(left, top, left + width, top + height)
        }
        // Composing after the first wait for the bus makes two short runs of one long one.
        await select(left, top, width, height)
        if (isHurried) queue(area)
        else await fill(compose(area, left, top, width, height), colours)
        if (!isHurried) await offerTurn()
        restedAt = ds.millis()
    }

    /** It goes on from where it was, so that a palette that changes quickly reaches every patch. */
    function nextOfWholeStage(): Area {
        const left = (nextPatch % ACROSS) * PATCH
        const top = Math.idiv(nextPatch, ACROSS) * PATCH
        nextPatch = (nextPatch + 1) % PATCHES
        stalePatches--
        return areaOf(left, top, left + PATCH, top + PATCH)
    }

    async function run(onPainted: () => void): Promise<void> {
        let frameAt = 0
        let flipAt = 0
        lendTurns(true)
        while (true) {
            isHurried = false
            // The player's sprite is in front, so that is drawn first.
            if (fresh !== 0) {
                let index = MOST_SPRITES - 1
                while ((fresh & (1 << index)) === 0) index--
                fresh ^= 1 << index
                await paint(moveSprite(index, ds.millis()))
            } else if (due !== 0) {
                const index = lowestBit(due)
                due &= due - 1
                await paint(moveSprite(index, ds.millis()))
            } else {
                // Between two frames there is one other thing, but a flip only if there is time.
                if (staleTexts !== 0) {
                    setText(lowestBit(staleTexts))
                    await pause()
                } else if (stalePatches === PATCHES && unfinished) await idle(NEVER)
                else if (stalePatches > 0) await paint(nextOfWholeStage())
                else if (areas.length > 0) await paint(areas.shift() as number)
                else if (
                    unflipped !== 0 &&
                    (moving === 0 || ds.millis() + PATCH_MILLIS < frameAt)
                ) {
                    due = unflipped & -unflipped & flipping
                    unflipped &= unflipped - 1
                } else {
                    const now = ds.millis()
                    const wakeAt = moving !== 0 ? frameAt : flipping !== 0 ? flipAt : NEVER
                    onPainted()
                    if (wakeAt > now) await idle(wakeAt === NEVER ? NEVER : wakeAt - now)
                }
                const now = ds.millis()
                if (now >= frameAt && moving !== 0) {
                    frameAt = now + FRAME_MILLIS
                    due |= moving
                }
                if (now >= flipAt && unflipped === 0) {
                    flipAt = ((now >> FRAME_SHIFT) + 1) << FRAME_SHIFT
                    unflipped = flipping
                }
            }
        }
    }

    return {
        hurry,
        stage: { sprite, tile, text, isBusy, moveTile, palette, scene: setScene },
        commit,
        run,
    }
}
