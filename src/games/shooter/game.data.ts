import { actions, game, tunes } from "#pack"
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
    NextLevel: { keys: ["Enter", "A"],             label: "next level" },
})

// prettier-ignore
export const Tune = tunes({
    Shot:    { millis: 20, notes: "A6 A5" },
    Hit:     { millis: 30, notes: "A6 D5 D4" },
    Caught:  { millis: 90, notes: "E4 D4 C4 A#3" },
    Cleared: { millis: 90, notes: "C5 E5 G5 C6" },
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
})
