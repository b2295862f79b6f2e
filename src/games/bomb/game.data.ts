import { actions, enumOf, game, pictures, tunes } from "#pack"
import large from "./large.art"
import small from "./small.art"

/** The page has the box's own buttons instead of these. The arrows and Enter are in the order of `Button`. */
// prettier-ignore
export const Action = actions({
    Up:       { keys: ["Up"],      label: "up",              button: false },
    Down:     { keys: ["Down"],    label: "down",            button: false },
    Right:    { keys: ["Right"],   label: "right",           button: false },
    Left:     { keys: ["Left"],    label: "left",            button: false },
    Enter:    { keys: ["Enter"],   label: "enter",           button: false },
    Next:     { keys: ["Tab"],     label: "next module",     button: false },
    Previous: { keys: ["BackTab"], label: "previous module", button: false },
    One:      { keys: ["1"],       label: "first",           button: false },
    Two:      { keys: ["2"],       label: "second",          button: false },
    Three:    { keys: ["3"],       label: "third",           button: false },
    Four:     { keys: ["4"],       label: "fourth",          button: false },
    Five:     { keys: ["5"],       label: "fifth",           button: false },
    Six:      { keys: ["6"],       label: "sixth",           button: false },
})

// prettier-ignore
export const Tune = tunes({
    Tick:      { priority: 0, millis: 10,  notes: "E6" },
    Tock:      { priority: 0, millis: 10,  notes: "B5" },
    Click:     { priority: 0, millis: 20,  notes: "G5" },
    // One for each of Simon's buttons.
    Simon1:    { priority: 1, millis: 200, notes: "A4" },
    Simon2:    { priority: 1, millis: 200, notes: "C5" },
    Simon3:    { priority: 1, millis: 200, notes: "D5" },
    Simon4:    { priority: 1, millis: 200, notes: "F5" },
    Armed:     { priority: 1, millis: 60,  notes: "-:3 B5 - B5 - E6:4" },
    Strike:    { priority: 1, millis: 80,  notes: "E4 - Bb3>E3:4" },
    Solved:    { priority: 1, millis: 60,  notes: "G5 C6 E6 G6:2" },
    Alarm:     { priority: 1, millis: 250, notes: "C7", bell: true },
    Explosion: { priority: 2, millis: 40,  notes: "C5? C4? G4? C3? G3? C3? G2? C3? G2? C2? G2? C2? G2>C1:10", bell: true },
    Defused:   { priority: 2, millis: 70,  notes: "-:2 E6>E4:6 -:3 G4 C5 E5 G5:2 - E5 G5 C6:5" },
})

export const TIME_STEP = 15
/** As many steps as the box's six switches can count. */
const TIMES = Array.from({ length: 63 }, (_, i) => (i + 1) * TIME_STEP).map(
    seconds => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
)
export const USUAL_TIME = TIMES.indexOf("5:00")

export const Setting = enumOf(["Time", "Strikes", "Merciful", "TickTock", "Count"])

const Picture = pictures(small, large)

export const INFO = game({
    id: "bomb",
    scoresName: "scores4",
    name: "Bomb",
    givesWay: true,
    instructions: `A game for two. One has the bomb, the other has
the manual (qbert manual), and you talk.

Set it up with the arrows, and arm it with g.
A real box is armed with its pause button.`,
    rules: [
        [Picture.Bomb, "For two. One has the bomb,"],
        [Picture.Manual, "and the other has the manual."],
        [Picture.Talk, "Talk through five puzzles"],
        [Picture.Clock, "before the time runs out."],
    ],
    actions: Action,
    tunes: Tune,
    settings: [
        { label: "time", values: TIMES, usual: TIMES[USUAL_TIME] },
        { label: "strikes allowed", values: ["0", "1", "2", "3"], usual: "2" },
        { label: "merciful", values: ["no", "yes"], usual: "no" },
        { label: "tick-tock", values: ["off", "on"], usual: "on" },
    ],
    cast: [0, 0, Picture.Bomb],
})
