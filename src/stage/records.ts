// The stage as text for the link: see docs/link.md.
import type { TextSink } from "../common/view"
import type { Path, Stage } from "./stage"

/** A record is one of these, and then the numbers that the `Stage` method of that name takes. */
export enum RecordType {
    Scene = 1,
    Palette,
    Tile,
    MoveTile,
    Sprite,
    /** Its field's number is followed by the text, and then by `EndOfText`. */
    Text,
    EndOfText,
    /** It is for the terminal, not the stage, and has no numbers. */
    Bell,
}

/** A number is sent as the character with this much added, so that none looks like a record's type. */
export const BIAS = 32
/** Times are sent in these steps. */
export const TIME_SHIFT = 4

/** A stage that is painted at the far end of a link. */
export function createRecordWriter(sink: TextSink): Stage {
    const { add, isBusy } = sink

    function sprite(
        index: number,
        picture: number,
        x: number,
        y: number,
        path: Path,
        millis: number,
    ): void {
        add(
            String.fromCharCode(
                RecordType.Sprite,
                BIAS + index,
                BIAS + picture,
                BIAS + x,
                BIAS + y,
                BIAS + path,
                BIAS + (millis >> TIME_SHIFT),
            ),
        )
    }

    return {
        sprite,
        tile: (cell, picture) =>
            add(String.fromCharCode(RecordType.Tile, BIAS + cell, BIAS + picture)),
        text: (field, text) =>
            add(`${String.fromCharCode(RecordType.Text, BIAS + field)}${text}\x07`),
        isBusy,
        moveTile: (from, to) =>
            add(String.fromCharCode(RecordType.MoveTile, BIAS + from, BIAS + to)),
        palette: index => add(String.fromCharCode(RecordType.Palette, BIAS + index)),
        scene: scene => add(String.fromCharCode(RecordType.Scene, BIAS + scene)),
    }
}
