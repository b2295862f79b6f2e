import { BELL } from "../../src/terminal/screen"
import type { Art } from "../catalogue"
import { StageModel } from "../stage/model"
import { RecordReader } from "../stage/reader"
import { COLUMNS, HalfBlockPainter, ROWS } from "./halfblocks"
import { BACKGROUND } from "./labels"

export const FRAME_MILLIS = 16
const WHITE = 1
// eslint-disable-next-line no-control-regex
const CURSOR_MOVE = /\x1b\[\d+;\d+H/g

/** What a terminal gets: the firmware's text as it is, or its stage as a moving picture. */
export class TerminalOutput {
    /** When `paint` next has something to do. */
    dueAt = Infinity
    /** A line of the computer's own, over all else. In text, a change needs a repaint. */
    notice: string | undefined
    private readonly stage: StageModel
    private readonly reader: RecordReader
    private painter: HalfBlockPainter | undefined
    private size = { columns: COLUMNS, rows: ROWS }

    constructor(
        art: Art,
        private readonly write: (bytes: Uint8Array) => void,
        private readonly trueColour: boolean,
    ) {
        this.stage = new StageModel(art, "small")
        this.reader = new RecordReader(this.stage, () => this.print(BELL))
    }

    /** Forgets what is on the screen, until the firmware has begun a repaint. */
    reset(size = this.size): void {
        this.size = size
        this.painter = undefined
        this.dueAt = Infinity
        this.reader.lose()
    }

    lose(): void {
        this.reader.lose()
    }

    text(bytes: Uint8Array): void {
        if (this.painter) this.reset()
        if (this.notice === undefined) return this.write(bytes)
        // The firmware counts on its cursor and its pen. Just before it moves the one, the notice disturbs neither.
        const text = String.fromCharCode(...bytes)
        const move = [...text.matchAll(CURSOR_MOVE)].at(-1)
        const row = this.size.rows > ROWS ? ROWS + 1 : ROWS - 1
        const line = `\x1b[${row}H\x1b[7m${this.notice.slice(0, this.size.columns - 1)}\x1b[27m`
        this.print(move ? text.slice(0, move.index) + line + text.slice(move.index) : text)
    }

    records(bytes: Uint8Array, now: number): void {
        const { scenes } = this.stage
        this.stage.now = now
        this.reader.read(bytes)
        // Each scene is painted whole, so that Ctrl-L mends a screen that something else has spoilt.
        if (this.stage.scenes !== scenes) this.painter = undefined
        if (!this.painter) this.print("\x1b[?25l")
        this.painter ??= new HalfBlockPainter(
            this.stage,
            this.size.columns,
            this.size.rows,
            this.trueColour,
        )
        this.paint(now)
    }

    paint(now: number): void {
        if (!this.painter) return
        const frame = this.stage.frameAt(now)
        const text = this.notice?.padEnd(this.size.columns)
        const row = this.size.rows - 1
        this.dueAt = Math.max(frame.changesAt, now + FRAME_MILLIS)
        this.print(
            this.painter.paint(
                frame,
                text ? { column: 0, row, text, colour: WHITE, paper: BACKGROUND } : undefined,
            ),
        )
    }

    private print(text: string): void {
        if (text !== "") this.write(new TextEncoder().encode(text))
    }
}
