import * as ds from "@devicescript/core"
import type { Cabinet } from "../cabinet/cabinet"
import { HelloFlag } from "../cabinet/protocol"
import { NEVER } from "../common/time"
import { Game, looksOf } from "../games/game"
import type { Play } from "../games/play"
import type { Hands } from "../input/device"
import type { Display } from "./display"
import type { Cartridge } from "./library"
import type { Runner } from "./runner"
import type { Scoreboard } from "./scoreboard"
import { countOf, scoreAt } from "./table"

/** Holds the one game that is running, and sees to it that its score is entered. */
export interface Slot {
    readonly runner: Runner
    /** The game that is running, or ran last, and what it was set up with. */
    cartridge: Cartridge
    settings: Buffer
    /** The score to beat. Its views read this as they start. */
    best: number
    /** Whether its score is yet to be entered. */
    counts: boolean
    /** When it ended by its own rules, or `NEVER`. */
    endedAt: number
    insert(cartridge: Cartridge, settings: Buffer, demo: boolean): void
    /** Call when the game has ended by its own rules. */
    finish(): void
    /** Lets go of the game and its views, as a small heap has no room for two. */
    eject(): void
}

/** A scene's `looks` keep a view that is missing from being called. */
type CompleteGame = { [Name in keyof Game]-?: Game[Name] }

export function createSlot(
    cabinet: Cabinet,
    display: Display,
    runner: Runner,
    scoreboard: Scoreboard,
    hands: Hands,
): Slot {
    const slot: Slot = {
        runner,
        cartridge: scoreboard.played,
        settings: hex``,
        best: 0,
        counts: false,
        endedAt: NEVER,
        insert,
        finish,
        eject,
    }

    function insert(cartridge: Cartridge, settings: Buffer, demo: boolean): void {
        const { info, textView, pictureView } = cartridge.game as CompleteGame
        // The computer on the board's own port may have asked for a seed and a level.
        const asked = demo ? undefined : cabinet.host.options
        const isSeeded = asked !== undefined && (asked.flags & HelloFlag.Seeded) !== 0
        const seed = isSeeded ? asked.seed : ds.millis()
        const level = Math.min(Math.max(1, asked?.level ?? 1), info.levels)
        eject()
        const play = runner.start(cartridge.game, { seed, level, settings, demo })
        const table = cartridge.scores.body
        slot.best = countOf(table) === 0 ? 0 : scoreAt(table, 0)
        slot.cartridge = cartridge
        slot.settings = settings
        slot.counts = !demo && level === 1
        slot.endedAt = NEVER
        display.show({
            looks: looksOf(cartridge.game),
            text: screen => textView(play, screen, slot.best, hands),
            picture: stage => pictureView(play, stage, slot.best, hands),
        })
        runner.settleSoon()
    }

    function finish(): void {
        slot.endedAt = ds.millis()
        enterScores()
    }

    function eject(): void {
        enterScores()
        runner.stop()
        display.show(undefined)
    }

    function enterScores(): void {
        if (!slot.counts) return
        const play = runner.play as Play
        const scores = play.scores ?? [play.score]
        let total = 0
        for (const score of scores) total += score
        slot.counts = false
        // A game that is left before anyone has scored does not end the signing of the last.
        if (play.over || total > 0) scoreboard.enter(slot.cartridge, scores)
    }

    return slot
}
