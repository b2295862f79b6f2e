import { actions, game, tunes } from "#pack"
import { Picture } from "./art.data"

export const Action = actions({
    Left: { keys: ["a", "Left"], label: "left", button: "←", place: "left" },
    Right: { keys: ["d", "Right"], label: "right", button: "→", place: "right" },
})

export const Tune = tunes({
    Catch: { millis: 40, notes: "C6 E6 G6" },
    Miss: { millis: 60, notes: "C5>C4:4", bell: true },
})

export const INFO = game({
    id: "gems",
    name: "Gems",
    instructions: "Catch the gems. Move with a and d.\nThree misses end the game.",
    rules: [
        [Picture.Gem, "Catch the falling gems"],
        [Picture.Basket, "Three misses end the game"],
    ],
    cast: [0, Picture.Gem, Picture.Basket, Picture.Gem],
    actions: Action,
    tunes: Tune,
})
