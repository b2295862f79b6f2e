// Turns a frame into pixels, each a number in the palette.
import {
    BOX_FRAME,
    BOX_MARGIN,
    FIRST_GLYPH,
    GLYPH_HEIGHT,
    GLYPH_WIDTH,
} from "../../src/stage/layout"
import { type Bitmap, type FieldPlace, STAGE_SIZES } from "../catalogue"
import type { Frame, StageModel } from "./model"

const FONT_COLUMNS = 5
const CLEAR = -1

export class Raster {
    readonly width: number
    readonly height: number
    readonly pixels: Uint8Array
    private readonly decoded = new Map<Bitmap, Int8Array[]>()

    constructor(private readonly stage: StageModel) {
        ;[this.width, this.height] = STAGE_SIZES[stage.size]
        this.pixels = new Uint8Array(this.width * this.height)
    }

    drawPictures({ pictures }: Frame): void {
        const { art, size } = this.stage
        this.pixels.fill(0)
        for (const { picture, x, y } of pictures) this.drawBitmap(art.pictures[picture][size], x, y)
    }

    /** Only large art has its letters in pixels. */
    drawTexts(): void {
        const { texts, layout } = this.stage
        texts.forEach((text, field) => {
            const place = layout.fields[field]
            if (place && text !== "") this.drawText(text.toUpperCase(), place)
        })
    }

    private rowsOf(bitmap: Bitmap): Int8Array[] {
        let rows = this.decoded.get(bitmap)
        if (!rows) {
            rows = bitmap.rows.map(row =>
                Int8Array.from(row, it => (it === "." ? CLEAR : parseInt(it, 16))),
            )
            this.decoded.set(bitmap, rows)
        }
        return rows
    }

    private drawBitmap(bitmap: Bitmap, x: number, y: number): void {
        const { width, height, pixels } = this
        const rows = this.rowsOf(bitmap)
        const [left, top] = [x - bitmap.anchor[0], y - bitmap.anchor[1]]
        for (let down = Math.max(0, -top); down < Math.min(rows.length, height - top); down++) {
            const row = rows[down]
            for (
                let across = Math.max(0, -left);
                across < Math.min(row.length, width - left);
                across++
            )
                if (row[across] !== CLEAR)
                    pixels[(top + down) * width + left + across] = row[across]
        }
    }

    private fill(left: number, top: number, width: number, height: number, colour: number): void {
        const [from, to] = [Math.max(0, left), Math.max(0, Math.min(this.width, left + width))]
        for (let y = Math.max(0, top); y < top + height; y++)
            this.pixels.fill(colour, y * this.width + from, y * this.width + to)
    }

    private drawText(text: string, { at, colour, centred, big, boxed }: FieldPlace): void {
        const scale = big ? 2 : 1
        const [width, height] = [text.length * GLYPH_WIDTH * scale, GLYPH_HEIGHT * scale]
        const [left, top] = [at[0] - (centred ? width >> 1 : 0), at[1]]
        const box = (margin: number, fill: number): void =>
            this.fill(left - margin, top - margin, width + 2 * margin, height + 2 * margin, fill)
        if (boxed) box(BOX_MARGIN, colour)
        if (boxed) box(BOX_MARGIN - BOX_FRAME, 0)
        for (let i = 0; i < text.length; i++) {
            const start = (text.charCodeAt(i) - FIRST_GLYPH) * FONT_COLUMNS
            this.stage.art.font.slice(start, start + FONT_COLUMNS).forEach((bits, column) => {
                const x = left + (i * GLYPH_WIDTH + column) * scale
                for (let row = 0; row < GLYPH_HEIGHT; row++)
                    if ((bits >> row) & 1) this.fill(x, top + row * scale, scale, scale, colour)
            })
        }
    }
}
