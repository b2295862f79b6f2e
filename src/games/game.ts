import type { Box } from "../cabinet/boxlayout"
import type { View } from "../common/view"
import type { Hands } from "../input/device"
import type { Stage } from "../stage/stage"
import type { Screen } from "../terminal/screen"
import type { Play, Setup } from "./play"

export const INSTRUCTION_LINES = 8
export const INSTRUCTION_WIDTH = 47
export const RULE_WIDTH = 32
/** The title shows this many rules at a time. */
export const RULES_A_PAGE = 4
export const SETTING_LABEL_WIDTH = 16
export const SETTING_VALUE_WIDTH = 5
/** The unit of a tune's times. */
export const TICK_MILLIS = 10

/** The head of a tune. `Start` and `End` have two bytes each, and tell where its steps are. */
export enum TuneByte {
    Priority,
    RingsBell,
    Start,
    End = 4,
    Count = 6,
}

/** One tone of a tune, and the silence after it. `Period` has two bytes, in microseconds. */
export enum StepByte {
    Period,
    SoundTicks = 2,
    RestTicks,
    Babbles,
    Count,
}

/** What `GameInfo` has for each setting. */
export enum SettingByte {
    /** How many values it has. */
    Values,
    Usual,
    /** How many values of other settings come before its own. */
    FirstValue,
    Count,
}

export enum Trait {
    HasDemo = 1,
    /** `g`, `m` and space act without asking. */
    LeavesAtOnce = 2,
    /** Its four ways are the diagonals. */
    Diagonal = 4,
    RingsBell = 8,
}

/** The ways in which a game can be shown. A game and a screen each have a set of them. */
export enum Look {
    Text = 1,
    /** The small art, which is a terminal's. */
    Small = 2,
    /** The large art, which is the page's and the TFT's. */
    Large = 4,
}

/** A game's game.data.ts, as the build has packed it: see host/pack/game.ts. */
export interface GameInfo {
    /** The action of each `Key`. */
    readonly keys: Buffer
    readonly name: string
    /** The names under which its scores and its settings are stored. */
    readonly scoresName: string
    readonly settingsName: string
    readonly traits: number
    /** The `Look`s that its scenes are laid out for. */
    readonly pictureLooks: number
    readonly levels: number
    /** Lines of `INSTRUCTION_WIDTH`. */
    readonly instructions: string
    /** Lines of `RULE_WIDTH`, and the picture beside each. */
    readonly rules: string
    readonly rulePictures: Buffer
    /** The head of each tune, and then all their steps. */
    readonly tunes: Buffer
    /** The pictures that stand above the high scores. */
    readonly cast: Buffer
    /** See `SettingByte`. */
    readonly settings: Buffer
    /** Every setting's label, and then every value. */
    readonly settingTexts: string
}

/** Joins a game to the cabinet's box, for as long as the game is on. */
export interface BoxView {
    /** Passes on the contacts that have changed. */
    sense(now: number): void
    /** Brings the lamps and the display up to date. */
    show(): void
}

/**
 * All that the shell knows of a game. `best` is the top of its score table, and a view's
 * hints should name the device in `hands`, which may change at any time. A game has either view or
 * both, and is offered wherever one of them can be shown.
 */
export interface Game<P extends Play = Play> {
    readonly info: GameInfo
    start(setup: Setup): P
    /** The shell keeps the middle of row 1, the top right corner (3x17) and row 24 for itself. */
    textView?(play: P, screen: Screen, best: number, hands: Hands): View
    /** The shell keeps the middle of the top for its banner, and the bottom for its footer. */
    pictureView?(play: P, stage: Stage, best: number, hands: Hands): View
    /** With a real box, such a game needs no screen, and the pause button starts it. */
    boxView?(play: P, box: Box): BoxView
}

export function looksOf({ info, textView, pictureView }: Game): Look {
    return (
        (textView === undefined ? 0 : Look.Text) |
        (pictureView === undefined ? 0 : info.pictureLooks)
    )
}
