import { game } from "#pack"
import { Picture } from "../qbert/art.data"
import { Action, Tune } from "../qbert/game.data"

export const INFO = game({
    id: "arcade",
    scoresName: "scores2",
    name: "Q*bert Arcade",
    instructions: `Give all 28 cubes the target colour. Catch what
is green, dodge the rest, and ride a disc when
the snake is at your heels.

a  up-left      w  up-right
s  down-left    d  down-right

The arrows hop too, and so do 7 9 1 3.`,
    rules: [
        [Picture.RuleSwatch, "Give all cubes the TARGET colour"],
        [Picture.Snake, "Red and purple are deadly"],
        [Picture.GreenBall, "Green is a friend: catch it"],
        [Picture.RuleDisc, "Ride a disc to lose the snake"],
    ],
    actions: Action,
    tunes: Tune,
    settings: [{ label: "players", values: ["1", "2"], usual: "1" }],
    cast: [Picture.Imp, Picture.GreenBall, Picture.QDownRight, Picture.SnakeLeft, Picture.Ball],
    levels: 9,
    demo: true,
    diagonal: true,
})
