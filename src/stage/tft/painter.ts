// The stage on the board's own screen. It has no frame buffer: whatever changes is put together
// again in small patches, one in each step.
import type { Image } from "@devicescript/graphics/src/image"
import { lowestBit } from "../../common/bits"
import { countWork, isBusy } from "../../loop/budget"
import type { Loop } from "../../loop/loop"
import { Priority } from "../../loop/tuning"
import { PALETTE_BYTES } from "../layout"
import { MOST_SPRITES, Stage } from "../stage"
import { Area, bottomOf, leftOf, NO_AREA, rightOf, topOf } from "./area"
import { createDamage } from "./damage"
import { createPatch, fitsPatch } from "./patch"
import { copyPalette, setScenery } from "./scenery"
import { createSlides } from "./slides"
import { createSprites } from "./sprites"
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
    const slides = createSlides()
    const tiles = createTiles(slides, damage, patch)
    const sprites = createSprites(things, damage, patch)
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
     * flip only when there is time.
     */
    function nextArea(now: number): Area {
        if (damage.hasNext()) return damage.takeNext()
        sprites.findDue(now)
        if (!sprites.isPlayerDue()) {
            if (texts.isAnyDue()) return texts.takeNext()
            isSpritesTurn = !isSpritesTurn || damage.isTotal()
            if (!isSpritesTurn || !sprites.isAnyDue()) {
                if (damage.isWaiting()) return damage.takeWaiting()
                if (slides.dueAt() <= now) return slides.moveNext(now)
                if (!sprites.isAnyDue() && !sprites.findFlip()) return NO_AREA
            }
        }
        return sprites.moveNext(now)
    }

    function drawThings(set: number, area: Area): void {
        for (let rest = set; rest !== 0; rest &= rest - 1) {
            const thing = lowestBit(rest)
            if (!things.reaches(thing, area)) continue
            if (thing < MOST_SPRITES) sprites.draw(thing)
            else texts.draw(thing - MOST_SPRITES)
        }
    }

    async function paintArea(area: Area): Promise<void> {
        const left = leftOf(area)
        const top = topOf(area)
        const width = rightOf(area) - left
        const height = bottomOf(area) - top
        if (!fitsPatch(width, height)) return damage.split(area)
        const image = patch.begin(left, top, width, height)
        const near = things.near(top, top + height)
        const behind = near & sprites.behind
        if (behind !== 0) drawThings(behind, area)
        tiles.draw(left, top, left + width, top + height)
        drawThings(near ^ behind, area)
        await glass.select(left, top, width, height)
        await glass.fill(image, colours)
    }

    async function step(now: number): Promise<boolean> {
        if (!isStarted || !isSceneSet) return false
        const area = nextArea(now)
        if (area !== NO_AREA) await paintArea(area)
        if (sprites.isAnyDue() || damage.hasNext() || damage.isWaiting() || texts.isAnyDue())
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
