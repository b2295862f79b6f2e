import { LIFE_LEDS, LIVES_SHIFT, Rgb, RGB_SHIFT } from "../cabinet/panel"
import { GLYPHS } from "../cabinet/panel.packed"
import type { Play } from "../games/play"
import { Device } from "../input/device"
import { Key, NO_ACTION } from "../input/keys"
import { Action, HINT_BYTES, HINT_STARTS, HINT_TEXTS, HintByte } from "./actions.packed"
import { Caption, FOOTER_GAP, FOOTER_LINE } from "./display"
import type { Shell } from "./handler"
import { actionOf } from "./keymap"
import { Mode, Situation } from "./mode"

/** The footer has each hint for the device in hand whose key does, just now, what the hint says. */
export function captionOf(shell: Shell, situation: Situation): Caption {
    const { mode } = shell
    const gameKeys = mode === Mode.Playing ? shell.chosen.game.info.keys : undefined
    const { device } = shell.hands
    const deviceBit = 1 << device
    const lines = ["", ""]
    let line = 0
    let hinted = Action.Nothing
    for (let hint = HINT_STARTS[mode]; hint < HINT_STARTS[mode + 1]; hint++) {
        const at = hint * HintByte.Count
        if ((HINT_BYTES[at + HintByte.Devices] & deviceBit) === 0) continue
        const key = HINT_BYTES[at + HintByte.Key]
        const action = HINT_BYTES[at + HintByte.Action]
        const isTaken = gameKeys !== undefined && isForGame(gameKeys, key, device)
        if (isTaken || action === hinted || actionOf(mode, situation, key) !== action) continue
        const start = HINT_BYTES.getAt(at + HintByte.StartLow, "u16")
        const text = HINT_TEXTS.slice(start, start + HINT_BYTES[at + HintByte.Length])
        if (lines[0].length + FOOTER_GAP.length + text.length > FOOTER_LINE) line = 1
        lines[line] += lines[line] === "" ? text : FOOTER_GAP + text
        hinted = action
    }
    return {
        banner: bannerOf(mode, shell.slot.runner.play),
        keys: lines[0],
        moreKeys: lines[1],
        stepsAside: (situation & Situation.UnderWay) !== 0,
    }
}

/** In a game that aims, B fires if it is one of a column. */
function isForGame(gameKeys: Buffer, key: Key, device: Device): boolean {
    const mayFire = key === Key.ButtonB && device === Device.Column
    return gameKeys[key] !== NO_ACTION || (mayFire && gameKeys[Key.AimUp] !== NO_ACTION)
}

function bannerOf(mode: Mode, play: Play | undefined): string {
    if (mode === Mode.Demo) return "DEMO"
    if (mode === Mode.Paused) return "PAUSED"
    if (mode === Mode.Asking) return "END THE GAME?"
    if (play === undefined || mode === Mode.Playing) return ""
    return play.outcome ?? (play.scores === undefined ? "GAME OVER" : winnerOf(play.scores))
}

function winnerOf(scores: number[]): string {
    let best = 0
    for (const score of scores) best = Math.max(best, score)
    const winner = scores.indexOf(best)
    return scores.indexOf(best, winner + 1) < 0 ? `PLAYER ${winner + 1} WINS` : "A DRAW"
}

/** The digit stays at F, and the LEDs at four. */
export function panelLamps(digit: number, lives: number, rgb: Rgb): number {
    const lit = (1 << Math.max(0, Math.min(lives, LIFE_LEDS))) - 1
    return GLYPHS[Math.min(digit, 15)] | (lit << LIVES_SHIFT) | (rgb << RGB_SHIFT)
}
