import catalogue from "built:catalogue"
import { GLYPH_HEIGHT, GLYPH_WIDTH, STAGE_SIZE } from "../../src/stage/layout"
import { ShellField } from "../../src/stage/stage"
import { StageModel } from "../stage/model"
import { Raster } from "../stage/raster"
import { RecordReader } from "../stage/reader"
import type { Spot } from "./screen"

/** Paints the stage with the large art. */
export class CanvasPainter {
    private readonly stage = new StageModel(catalogue.art, "large")
    readonly reader = new RecordReader(this.stage)
    private readonly raster = new Raster(this.stage)
    private readonly image = new ImageData(STAGE_SIZE, STAGE_SIZE)
    private isAsked = false
    private timer: ReturnType<typeof setTimeout> | undefined

    constructor(private readonly canvas: HTMLCanvasElement) {}

    records(bytes: Uint8Array): void {
        this.stage.now = performance.now()
        this.reader.read(bytes)
        this.canvas.ariaLabel = this.stage.texts.filter(text => text.trim()).join(". ")
        this.askForFrame()
    }

    /** Gives each pixel of the art a whole number of the display's, unless that wastes much room. */
    fit(room: number): void {
        const scale = (room * devicePixelRatio) / STAGE_SIZE
        const crisp = Math.floor(scale) / scale > 0.8 ? Math.floor(scale) : scale
        this.canvas.style.width = `${(crisp * STAGE_SIZE) / devicePixelRatio}px`
    }

    /** The title's rows are its first fields, a cell's height apart. */
    spotAt(x: number, y: number): Spot {
        const { layout, texts } = this.stage
        const { left, top, width } = this.canvas.getBoundingClientRect()
        const [rowsLeft, rowsTop] = layout.fields[ShellField.Count]?.at ?? [0, 0]
        const scale = STAGE_SIZE / width
        const row = Math.round(((y - top) * scale - rowsTop - GLYPH_HEIGHT / 2) / layout.cell[1])
        const column = ((x - left) * scale - rowsLeft) / GLYPH_WIDTH
        return { row, column, text: texts[ShellField.Count + row] ?? "" }
    }

    private askForFrame(): void {
        clearTimeout(this.timer)
        if (!this.isAsked) requestAnimationFrame(() => this.paint())
        this.isAsked = true
    }

    private paint(): void {
        const { stage, raster, image } = this
        const now = performance.now()
        const frame = stage.frameAt(now)
        const pixels = new DataView(image.data.buffer)
        const colours = stage.colours.map(rgb => (rgb << 8) | 0xff)
        raster.drawPictures(frame)
        raster.drawTexts()
        const drawn = raster.pixels
        for (let i = 0; i < drawn.length; i++) pixels.setUint32(4 * i, colours[drawn[i]])
        this.canvas.getContext("2d")?.putImageData(image, 0, 0)
        this.isAsked = false
        if (frame.changesAt <= now) this.askForFrame()
        else if (frame.changesAt < Infinity)
            this.timer = setTimeout(() => this.askForFrame(), frame.changesAt - now)
    }
}
