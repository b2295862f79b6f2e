import {
    createMotion,
    createSlide,
    FRAME_SHIFT,
    isNextCell,
    locate,
    type Motion,
} from "../../src/stage/motion"
import { NO_PICTURE, Path, type Stage } from "../../src/stage/stage"
import type { Art, Layout, SceneArt, Size } from "../catalogue"

/** A picture, with its anchor at a pixel. */
export interface Placed {
    readonly picture: number
    readonly x: number
    readonly y: number
}

/** The stage at one moment. */
export interface Frame {
    /** From the back to the front. */
    readonly pictures: Placed[]
    /** When it will next look different, if nothing more is set. */
    readonly changesAt: number
}

/** All that the firmware has set on the stage, for a painter with art of one size. */
export class StageModel implements Omit<Stage, "isBusy"> {
    /** The time of the changes that are being set. */
    now = 0
    /** Counts the scenes that have been set. */
    scenes = 0
    texts: string[] = []
    colours: number[] = []
    private sceneArt: SceneArt
    private tiles: number[] = []
    private sprites: ({ picture: number; motion: Motion } | undefined)[] = []
    /** By the cell that a tile is moving to. */
    private readonly slides = new Map<number, Motion>()

    constructor(
        readonly art: Art,
        readonly size: Size,
    ) {
        this.sceneArt = art.scenes[0]
        this.palette(0)
    }

    get layout(): Layout {
        return this.sceneArt[this.size]
    }

    scene(scene: number): void {
        this.sceneArt = this.art.scenes[scene]
        this.scenes++
        this.tiles = []
        this.sprites = []
        this.texts = []
        this.slides.clear()
        this.palette(0)
    }

    palette(index: number): void {
        this.colours = this.sceneArt.palettes[index]
    }

    tile(cell: number, picture: number): void {
        this.tiles[cell] = picture
        this.slides.delete(cell)
    }

    moveTile(from: number, to: number): void {
        const ends = [...this.pointOfCell(from), ...this.pointOfCell(to)] as const
        this.tile(to, this.tiles[from])
        this.tile(from, NO_PICTURE)
        if (isNextCell(from, to, this.sceneArt.columns))
            this.slides.set(to, createSlide(...ends, this.now))
    }

    sprite(index: number, picture: number, x: number, y: number, path: Path, millis: number): void {
        // It sets off from where its last move was headed.
        const { toX, toY } = this.sprites[index]?.motion ?? { toX: 0, toY: 0 }
        const motion = createMotion(toX, toY, ...this.pointOf(x, y), path, millis, this.now)
        this.sprites[index] = { picture, motion }
    }

    text(field: number, text: string): void {
        this.texts[field] = text
    }

    frameAt(now: number): Frame {
        const [behind, tiles, inFront]: Placed[][] = [[], [], []]
        const { lift, ceiling = -Infinity } = this.layout
        let changesAt = Infinity
        this.tiles.forEach((picture, cell) => {
            const slide = this.slides.get(cell)
            if (slide && locate(slide, now, 0)) changesAt = now
            const [x, y] = slide ? [slide.x, slide.y] : this.pointOfCell(cell)
            if (picture) tiles.push({ picture, x, y })
        })
        for (const sprite of this.sprites) {
            if (!sprite?.picture) continue
            const { motion } = sprite
            const isMoving = locate(motion, now, lift)
            const first = isMoving ? this.art.pictures[sprite.picture].moving : sprite.picture
            const { frames } = this.art.pictures[first]
            const beat = Math.floor(now / 2 ** FRAME_SHIFT)
            if (isMoving) changesAt = now
            else if (frames > 1) changesAt = Math.min(changesAt, (beat + 1) * 2 ** FRAME_SHIFT)
            const layer = isMoving && motion.path === Path.FallBehind ? behind : inFront
            const y = motion.path === Path.Drop ? motion.y : Math.max(motion.y, ceiling)
            layer.push({ picture: first + (beat % frames), x: motion.x, y })
        }
        return { pictures: [...behind, ...tiles, ...inFront], changesAt }
    }

    private pointOf(column: number, row: number): [number, number] {
        const { origin, cell } = this.layout
        return [origin[0] + column * cell[0], origin[1] + row * cell[1]]
    }

    private pointOfCell(cell: number): [number, number] {
        const { columns } = this.sceneArt
        return this.pointOf(cell % columns, Math.floor(cell / columns))
    }
}
