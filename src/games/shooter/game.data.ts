import { actions, game, tunes } from "#pack"
import { Situation } from "../../shell/mode"
import { Picture } from "./art.data"

/** The steps and then the shots are in the order of `Way`. */
// prettier-ignore
export const Action = actions({
    StepUp:    { keys: ["w", "StickUp"],           label: "step up",    button: "↑", place: "up" },
    StepRight: { keys: ["d", "StickRight"],        label: "step right", button: "→", place: "right" },
    StepDown:  { keys: ["s", "StickDown"],         label: "step down",  button: "↓", place: "down" },
    StepLeft:  { keys: ["a", "StickLeft"],         label: "step left",  button: "←", place: "left" },
    FireUp:    { keys: ["i", "Up", "AimUp"],       label: "fire up",    button: "▲", place: "up", side: "right" },
    FireRight: { keys: ["l", "Right", "AimRight"], label: "fire right", button: "▶", place: "right", side: "right" },
    FireDown:  { keys: ["k", "Down", "AimDown"],   label: "fire down",  button: "▼", place: "down", side: "right" },
    FireLeft:  { keys: ["j", "Left", "AimLeft"],   label: "fire left",  button: "◀", place: "left", side: "right" },
    NextLevel: { keys: ["Enter", "A"],             label: "next level", when: Situation.GameWaits },
})

/** Each note takes a Pico 2 ms, so those of a turn are few. */
// prettier-ignore
export const Tune = tunes({
    Start:   { priority: 0, millis: 70, notes: "-:4 A3 - A3 C4 E4:2 - Eb4 E4 A4:3" },
    Step:    { priority: 0, millis: 20, notes: "A3" },
    Bump:    { priority: 0, millis: 60, notes: "E2" },
    Shot:    { priority: 0, millis: 30, notes: "A6 A5" },
    Hit:     { priority: 0, millis: 30, notes: "A6 D3:3" },
    Caught:  { priority: 1, millis: 60, notes: "-:2 Bb5>Bb2:6 -:3 E4:3 - Eb4:3 - C4:3 - A3:2 Ab3:2 A2:8" },
    Cleared: { priority: 1, millis: 60, notes: "- A4 C5 E5 A5:2 - G5 A5:4" },
    Victory: { priority: 1, millis: 70, notes: "-:2 A4 C#5 E5 A5:3 - B4 D5 F#5 B5:3 - E5 Ab5 B5 D6 C#6:2 B5:2 A5:2 - E6 A6:6" },
})

export const INFO = game({
    id: "shooter",
    scoresName: "scores3",
    name: "Shooter",
    instructions: `Clear ten maps, one turn at a time. After each
step or shot, every enemy takes a step towards
you, and one that gets next to you wins.

w a s d   step
i j k l   shoot, and so do the arrows
Every map can be won.`,
    rules: [
        [Picture.CastHero, "Each turn, step or shoot"],
        [Picture.CastCreature, "Then every enemy takes a step"],
        [Picture.RuleKiller, "One that gets next to you wins"],
        [Picture.RuleDanger, "So keep off the red squares"],
    ],
    actions: Action,
    tunes: Tune,
    cast: [
        Picture.CastCreature,
        Picture.CastCreature,
        Picture.CastHero,
        Picture.CastCreature,
        Picture.CastCreature,
    ],
    levels: 10,
    turnBased: true,
})
