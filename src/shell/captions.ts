import { Mode } from "../cabinet/mode"
import { Paper } from "../terminal/screen"
import type { Caption } from "./frame"

function caption(paper: Paper, banner: string, keys: string): Caption {
    return { paper, banner, keys }
}

/** `ranked` is for a game that has ended in the top ten. */
export function captionOf(mode: Mode, ranked: boolean, muted: boolean): Caption {
    const sound = muted ? "n unmute" : "n mute"
    switch (mode) {
        case Mode.Playing:
            return caption(
                Paper.Black,
                "",
                `p pause   g new game   m title   t theme   ${sound}   space quit`,
            )
        case Mode.Paused:
            return caption(Paper.Blue, "PAUSED", "p or the pause button plays on")
        case Mode.Over: {
            const enter = ranked ? "Top ten! Enter signs it" : "Enter high scores"
            return caption(
                Paper.Magenta,
                "GAME OVER",
                `${enter}   g new game   m title   space quit`,
            )
        }
        case Mode.Demo:
            return caption(Paper.Blue, "DEMO", "g start   space quit   any other key ends the demo")
        case Mode.Signing:
            return caption(Paper.Red, "", "Type three letters, then Enter")
        case Mode.Scores:
            return caption(Paper.Blue, "", "g new game   m title   space quit")
        default:
            return caption(
                Paper.Blue,
                "",
                `g start   1-4 choose   h high scores   t theme   ${sound}   space quit`,
            )
    }
}
