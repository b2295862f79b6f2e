import { BIAS, RecordType, TIME_SHIFT } from "../../src/stage/records"
import type { StageModel } from "./model"

/** How many numbers follow each type. A text runs to its end mark. */
const NUMBERS: Record<number, number> = {
    [RecordType.Scene]: 1,
    [RecordType.Palette]: 1,
    [RecordType.Tile]: 2,
    [RecordType.MoveTile]: 2,
    [RecordType.Sprite]: 6,
}

/** Sets a stage from the records of the link, which packets may cut anywhere. */
export class RecordReader {
    private readonly decoder = new TextDecoder()
    private type: RecordType | undefined
    private codes: number[] = []
    private isLost = true

    constructor(
        private readonly stage: StageModel,
        private readonly onBell = (): void => {},
    ) {}

    /** Some records are missing, so nothing makes sense before the next scene. */
    lose(): void {
        this.isLost = true
        this.type = undefined
    }

    read(bytes: Uint8Array): void {
        for (const character of this.decoder.decode(bytes, { stream: true })) {
            const code = character.charCodeAt(0)
            if (code === RecordType.EndOfText) this.finish()
            else if (code === RecordType.Bell) this.onBell()
            else if (code < RecordType.EndOfText) [this.type, this.codes] = [code, []]
            else if (this.type && this.codes.push(code) === NUMBERS[this.type]) this.finish()
        }
    }

    private finish(): void {
        const { type, codes, stage } = this
        const [first, second, x, y, path, time] = codes.map(code => code - BIAS)
        this.type = undefined
        if (type === RecordType.Scene) this.isLost = false
        if (this.isLost) return
        if (type === RecordType.Scene) stage.scene(first)
        else if (type === RecordType.Palette) stage.palette(first)
        else if (type === RecordType.Tile) stage.tile(first, second)
        else if (type === RecordType.MoveTile) stage.moveTile(first, second)
        else if (type === RecordType.Sprite)
            stage.sprite(first, second, x, y, path, time << TIME_SHIFT)
        else if (type === RecordType.Text) stage.text(first, String.fromCharCode(...codes.slice(1)))
    }
}
