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

// A tune that comes with much to draw opens with a rest, as the screen gets the packets first.
const THUD = "-:3 C2:2 -"
const CURSE = "G2? G2?:2 - G2? G2? G2?:2 - G2? G2? D2?:3"
const SCREAM = "C6>C4:12"
const LAMENT = "G4:3 - Gb4:3 - F4:3 - E4:4 Eb4:2 D4:2 Db4:2 C4:2 - G3:2 - C3:8"

/** Enemies are the least important, then Q's hop, then what happens in a round, then its end. */
// prettier-ignore
export const Tune = tunes({
    GreenBall:    { priority: 0, millis: 30, notes: "B5" },
    Imp:          { priority: 0, millis: 20, notes: "F#6" },
    CoolImp:      { priority: 0, millis: 20, notes: "Eb6" },
    Ball:         { priority: 0, millis: 30, notes: "G3" },
    LeftWalker:   { priority: 0, millis: 50, notes: "Bb2" },
    RightWalker:  { priority: 0, millis: 50, notes: "Db3" },
    SnakeBall:    { priority: 0, millis: 40, notes: "D3" },
    Snake:        { priority: 0, millis: 40, notes: "E3>E4:2" },
    Hop:          { priority: 1, millis: 30, notes: "A4 E5" },
    Start:        { priority: 2, millis: 60, notes: "-:4 G4 C5 E5 - G5:2 E5 - A5:2 F5 - B5 G5 C6:3" },
    Catch:        { priority: 2, millis: 50, notes: "C6 E6 G6 C7:2" },
    Ride:         { priority: 2, millis: 70, notes: "C5 G5 D5 A5 E5 B5 F#5 C#6 Ab5 Eb6 Bb5 F6" },
    SnakeFall:    { priority: 3, millis: 50, notes: "A5>A2:12 - E2:3" },
    Fall:         { priority: 3, millis: 40, notes: SCREAM },
    Curse:        { priority: 3, millis: 50, notes: `${THUD} ${CURSE}` },
    FallAndCurse: { priority: 3, millis: 50, notes: `${SCREAM} ${THUD} ${CURSE}` },
    LastCurse:    { priority: 3, millis: 50, notes: `${THUD} ${CURSE} -:6 ${LAMENT}` },
    TimeUp:       { priority: 3, millis: 50, notes: `-:2 C6:2 - C6:2 - C6:2 -:5 ${LAMENT}` },
    Fanfare:      { priority: 3, millis: 60, notes: "-:2 E5 G5 C6:2 - F5 A5 D6:2 - G5 B5 E6 D6 C6:4" },
    ExtraLife:    { priority: 3, millis: 60, notes: "-:2 F6 C6 F6 A6 - G6 D6 G6 B6 C7:4" },
})

/** By `Kind`, what each sounds like as it lands. */
export const LANDING_TUNES = Uint8Array.from(
    Object.values({
        [Kind.Nobody]: 0,
        [Kind.GreenBall]: Tune.GreenBall,
        [Kind.FirstImp]: Tune.Imp,
        [Kind.SecondImp]: Tune.CoolImp,
        [Kind.Ball]: Tune.Ball,
        [Kind.LeftWalker]: Tune.LeftWalker,
        [Kind.RightWalker]: Tune.RightWalker,
        [Kind.SnakeBall]: Tune.SnakeBall,
        [Kind.Snake]: Tune.Snake,
    }),
)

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
    rules: [
        [Picture.RuleSwatch, "Give all cubes the TARGET colour"],
        [Picture.RuleBall, "Dodge the balls, mind the edge"],
        [Picture.Snake, "The snake chases you"],
        [Picture.QDownRight, "Four lives and two minutes"],
    ],
    actions: Action,
    tunes: Tune,
    cast: [Picture.Ball, Picture.SnakeBall, Picture.QDownRight, Picture.SnakeLeft, Picture.Ball],
    levels: 99,
    leavesAtOnce: true,
    diagonal: true,
})
