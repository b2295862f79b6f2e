import { actions, game, tunes } from "#pack"
import { Picture } from "./art.data"
import { Kind } from "./pyramid"

/** The hops are in the order of `Direction`. */
// prettier-ignore
export const Action = actions({
    UpRight:   { keys: ["w", "9", "Up"],    label: "hop up-right",   button: "↗", place: "up-right" },
    UpLeft:    { keys: ["a", "7", "Left"],  label: "hop up-left",    button: "↖", place: "up-left" },
    DownLeft:  { keys: ["s", "1", "Down"],  label: "hop down-left",  button: "↙", place: "down-left" },
    DownRight: { keys: ["d", "3", "Right"], label: "hop down-right", button: "↘", place: "down-right" },
    Stop:      { keys: ["StickCentre"],     label: "stop" },
})

// prettier-ignore
export const Tune = tunes({
    Hop:     { millis: 40,  notes: "E5" },
    Catch:   { millis: 60,  notes: "C6 G6" },
    Fall:    { millis: 80,  notes: "D6 A#5 F#5 D5 A#4 F#4" },
    Curse:   { millis: 70,  notes: "C4 F#4 B3 E4 A#3" },
    Ride:    { millis: 100, notes: "C5 D5 E5 G5 A5 C6" },
    Fanfare: { millis: 90,  notes: "C5 E5 G5 C6 G5 C6" },
})

export const EVEN_PACES = new Uint8Array(Kind.Snake + 1).fill(100)

export const INFO = game({
    id: "qbert",
    scoresName: "scores1",
    name: "Q*bert",
    instructions: `Hop on every square of the pyramid, and keep
clear of the edge, the balls and the snake.
You have four lives and two minutes.

a  up-left      w  up-right
s  down-left    d  down-right

The arrows hop too, and so do 7 9 1 3.`,
    actions: Action,
    tunes: Tune,
    cast: [Picture.Ball, Picture.SnakeBall, Picture.QDownRight, Picture.SnakeLeft, Picture.Ball],
    levels: 99,
    leavesAtOnce: true,
    diagonal: true,
})
