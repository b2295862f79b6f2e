// The stage on the board's own screen. It has no frame buffer: whatever changes is put together
// again in small patches, one in each step.
import type { Image } from "@devicescript/graphics/src/image"
import { lowestBit } from "../../common/bits"
import { countWork, isBusy } from "../../loop/budget"
import type { Loop } from "../../loop/loop"
import { Priority } from "../../loop/tuning"
import { PALETTE_BYTES } from "../layout"
import { MOST_SPRITES, Stage } from "../stage"
import { Area, leftOf, topOf } from "./area"
import { createBackdrops } from "./backdrops"
import { createDamage } from "./damage"
import { createPatch } from "./patch"
import { copyPalette, setScenery } from "./scenery"
import { createSlides } from "./slides"
import { createSprites, NO_SPRITE } from "./sprites"
import { createTexts } from "./texts"
import { createThings } from "./things"
import { createTiles } from "./tiles"

/** What the painter needs of a TFT. */
export interface Glass {
    /** Chooses the rectangle that `fill` paints. */
    readonly select: (x: number, y: number, width: number, height: number) => Promise<void>
    /** `palette` is 16 colours of three bytes. */
    readonly fill: (image: Image, palette: Buffer) => Promise<void>
}

export interface TftPainter {
    readonly stage: Stage
    /** See `Tft` for these two. */
    readonly paint: (isWhole: boolean) => void
    readonly paintMove: () => void
    /** Call once the glass is ready. */
    start(): void
}

/** `onPainted` is called whenever nothing is left to paint. */
export function createTftPainter(glass: Glass, loop: Loop, onPainted: () => void): TftPainter {
    const colours = Buffer.alloc(PALETTE_BYTES)
    const patch = createPatch()
    const things = createThings()
    const damage = createDamage()
    const slides = createSlides(damage)
    const tiles = createTiles(slides, damage, patch)
    const backdrops = createBackdrops(tiles, things, patch)
    const sprites = createSprites(things, backdrops, damage, patch)
    const texts = createTexts(things, damage, patch)
    const wake = loop.job(Priority.Pixels, step)
    const wakeForMove = loop.job(Priority.Player, stepOnce)
    let isStarted = false
    /** The view has set all of the scene, at least once. */
    let isSceneSet = false
    let isSpritesTurn = false

    function setScene(scene: number): void {
        setScenery(scene)
        patch.forget()
        things.clear()
        tiles.clear()
        backdrops.clear()
        sprites.clear()
        texts.clear()
        setPalette(0)
        isSceneSet = false
    }

    function setPalette(index: number): void {
        copyPalette(index, colours)
        damage.addAll()
    }

    /**
     * The player comes first and then the texts. The other sprites take turns with the tiles, and
     * flip only when there is time. Returns the sprite whose box is to be painted, if any.
     */
    function beginNext(now: number): number {
        sprites.findDue(now)
        if (sprites.isPlayerDue()) return sprites.moveNext(now)
        isSpritesTurn = !isSpritesTurn
        if (texts.isAnyDue()) texts.beginNext()
        else if (sprites.isAnyDue() && (isSpritesTurn || damage.isTotal()))
            return sprites.moveNext(now)
        else if (damage.isWaiting()) damage.beginWaiting()
        else if (slides.dueAt() <= now) tiles.slideNext(now)
        else if (sprites.isAnyDue() || sprites.findFlip()) return sprites.moveNext(now)
        return NO_SPRITE
    }

    function drawThings(set: number): void {
        for (let rest = set; rest !== 0; rest &= rest - 1) {
            const thing = lowestBit(rest)
            if (thing < MOST_SPRITES) sprites.draw(thing)
            else texts.draw(thing - MOST_SPRITES)
        }
    }

    async function send(image: Image, left: number, top: number): Promise<void> {
        await glass.select(left, top, image.width, image.height)
        await glass.fill(image, colours)
    }

    async function paintArea(area: Area): Promise<void> {
        const image = patch.begin(area)
        const inside = things.within(area)
        const behind = inside & sprites.behind
        if (behind !== 0) drawThings(behind)
        tiles.draw(area)
        drawThings(inside ^ behind)
        await send(image, leftOf(area), topOf(area))
    }

    async function paintBox(sprite: number): Promise<void> {
        const backdrop = backdrops.begin(sprite)
        if (backdrop === undefined || (backdrop.things & sprites.behind) !== 0)
            return await paintArea(things.areaOf(sprite))
        drawThings(backdrop.things)
        await send(backdrop.image, backdrop.left, backdrop.top)
    }

    async function step(now: number): Promise<boolean> {
        if (!isStarted || !isSceneSet) return false
        const sprite = damage.isBegun() ? NO_SPRITE : beginNext(now)
        if (sprite !== NO_SPRITE) await paintBox(sprite)
        else if (damage.isBegun()) await paintArea(damage.takePatch())
        if (sprites.isAnyDue() || damage.isBegun() || damage.isWaiting() || texts.isAnyDue())
            return true
        onPainted()
        wake(Math.min(sprites.dueAt(), slides.dueAt()))
        return false
    }

    async function stepOnce(now: number): Promise<boolean> {
        if (await step(now)) wake()
        return false
    }

    function paint(isWhole: boolean): void {
        if (isWhole) isSceneSet = true
        if (isSceneSet) wake()
    }

    function start(): void {
        isStarted = true
        wake()
    }

    const stage: Stage = {
        sprite: (index, picture, x, y, path, millis) => {
            countWork(1)
            sprites.set(index, picture, x, y, path, millis)
        },
        tile: (cell, picture) => {
            countWork(1)
            tiles.set(cell, picture)
        },
        text: (field, text) => {
            countWork(1)
            texts.set(field, text)
        },
        isBusy: isBusy,
        moveTile: (from, to) => {
            countWork(1)
            tiles.move(from, to)
        },
        palette: setPalette,
        scene: setScene,
    }
    return { stage, paint, paintMove: () => wakeForMove(), start }
}
