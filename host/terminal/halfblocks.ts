// Paints the stage in a terminal: two pixels a cell, centred, and as large as the window allows.
import type { Frame, StageModel } from "../stage/model"
import { Raster } from "../stage/raster"
import { colourCode } from "./colours"
import { BACKGROUND, type Label, labelsOf, sayingsOf } from "./labels"

export const COLUMNS = 80
export const ROWS = 24

const SPACE = 0x20
const LOWER_HALF = 0x2584
const UNKNOWN = -1

/** A cell is one number: its character, and the palette's numbers of its ink and its paper. */
const cellOf = (character: number, ink: number, paper: number): number =>
    (character << 8) | (ink << 4) | paper

export class HalfBlockPainter {
    private readonly raster: Raster
    private readonly scale: number
    private readonly left: number
    private readonly top: number
    private readonly wanted: Int32Array
    private readonly shown: Int32Array
    private colours: number[] = []
    private codes: string[] = []

    /** It takes it that nothing of its own is on the screen yet. */
    constructor(
        private readonly stage: StageModel,
        private readonly columns: number,
        private readonly rows: number,
        private readonly trueColour: boolean,
    ) {
        this.raster = new Raster(stage)
        this.scale = Math.max(1, Math.floor(2 * Math.min(columns / COLUMNS, rows / ROWS)) / 2)
        this.left = (columns - COLUMNS * this.scale) >> 1
        this.top = (rows - ROWS * this.scale) >> 1
        this.wanted = new Int32Array(columns * rows)
        this.shown = new Int32Array(columns * rows).fill(UNKNOWN)
    }

    /** What brings the terminal from the last frame to this one. `notice` covers the bottom row. */
    paint(frame: Frame, notice?: Label): string {
        this.raster.drawPictures(frame)
        // The margins are painted too, as not every terminal erases in the background colour.
        this.wanted.fill(cellOf(SPACE, 0, 0))
        this.setPixels()
        const { stage, scale } = this
        for (const label of [...sayingsOf(stage, frame, scale), ...labelsOf(stage, scale)])
            this.setLabel(label, this.left, this.top)
        if (notice) this.setLabel(notice, 0, 0)
        if (this.colours !== this.stage.colours) this.changePalette()
        return this.changes()
    }

    private setPixels(): void {
        const { scale, wanted } = this
        const { pixels, width } = this.raster
        for (let row = 0; row < ROWS * scale; row++) {
            const upper = Math.floor((2 * row) / scale) * width
            const lower = Math.floor((2 * row + 1) / scale) * width
            const start = (this.top + row) * this.columns + this.left
            for (let column = 0; column < COLUMNS * scale; column++) {
                const x = Math.floor(column / scale)
                const ink = pixels[lower + x]
                const paper = pixels[upper + x]
                wanted[start + column] = cellOf(ink === paper ? SPACE : LOWER_HALF, ink, paper)
            }
        }
    }

    private setLabel(label: Label, left: number, top: number): void {
        const { column, row, text, colour } = label
        for (let i = 0; i < text.length; i++) {
            const x = left + column + i
            if (x < 0 || x >= this.columns) continue
            const cell = (top + row) * this.columns + x
            const under = this.wanted[cell]
            const paper = label.paper ?? (under >> 8 === SPACE ? under & 15 : BACKGROUND)
            this.wanted[cell] = cellOf(text.charCodeAt(i), text[i] === " " ? paper : colour, paper)
        }
    }

    private changePalette(): void {
        const { colours } = this.stage
        const isNew = colours.map((rgb, i) => rgb !== this.colours[i])
        this.shown.forEach((cell, i) => {
            if (isNew[cell & 15] || isNew[(cell >> 4) & 15]) this.shown[i] = UNKNOWN
        })
        this.codes = colours.map((rgb, i) =>
            isNew[i] ? colourCode(rgb, this.trueColour) : this.codes[i],
        )
        this.colours = colours
    }

    private changes(): string {
        const { wanted, shown, columns, codes } = this
        let [text, cursor, ink, paper] = ["", UNKNOWN, UNKNOWN, UNKNOWN]
        for (let i = 0; i < wanted.length; i++) {
            const cell = wanted[i]
            if (cell === shown[i]) continue
            shown[i] = cell
            if (i !== cursor || i % columns === 0)
                text += `\x1b[${1 + Math.floor(i / columns)};${1 + (i % columns)}H`
            if ((cell & 15) !== paper) text += `\x1b[48;${codes[(paper = cell & 15)]}m`
            if (cell >> 8 !== SPACE && ((cell >> 4) & 15) !== ink)
                text += `\x1b[38;${codes[(ink = (cell >> 4) & 15)]}m`
            text += String.fromCharCode(cell >> 8)
            cursor = i + 1
        }
        return text
    }
}
