import { NEVER } from "../../common/time"
import type { Play, Setup } from "../play"
import { Countdown, createCountdown } from "./countdown"
import { Action, Setting, TIME_STEP, Tune } from "./game.packed"
import { createCapacitor } from "./modules/capacitor"
import { createMemory } from "./modules/memory"
import { Button, Module, Verdict } from "./modules/module"
import { createMorse } from "./modules/morse"
import { createPassword } from "./modules/password"
import { createSimon } from "./modules/simon"
import { createWires } from "./modules/wires"
import { createShared, Shared } from "./shared"

export enum State {
    Arming,
    /** The capacitor's button is down, and the bomb waits for it to be let go. */
    AwaitingRelease,
    Counting,
    Defused,
    Exploded,
}

/** The modules in their order, and then the clock with all else that a view shows. */
export enum Part {
    Wires,
    Simon,
    Memory,
    Password,
    Morse,
    Capacitor,
    Clock,
}

export const MODULES = 6
/** The capacitor is needy, and so counts as complete. */
const PUZZLES = 5
const NO_BUTTON = -1
/** Simon and Memory have this many buttons. */
const FOUR_BUTTONS = 4
const BLINKS = 10
const BLINK_MILLIS = 150
const BEEP_MILLIS = 500
const MERCY_MILLIS = 2000
const MODULE_POINTS = 100
const STRIKE_POINTS = 50
/** A defused bomb scores a point for each second under this. */
const BONUS_SECONDS = 600

/** Its `level` is the puzzles left, and its `lives` one more than the strikes to spare. */
export interface Bomb extends Play {
    state: State
    /** Rises with each change that a view may show. */
    changes: number
    /** Rises for a `Part` each time that it changes. */
    readonly revisions: Buffer
    blinks: number
    hidden: boolean
    /** The module that the keyboard works: the last that was moved to or touched. */
    focus: Part
    /** What has set it off. */
    culprit: Part | undefined
    /** The alarm is on. */
    waits: boolean
    /** A bit for each module that is solved. */
    solved: number
    countdown: Countdown | undefined
    readonly modules: Module[]
    readonly shared: Shared
    /** By `Setting`. They may be changed until the bomb is counting. */
    readonly settings: Buffer
    /** The bomb does not start to count while either is true. */
    isBeingSetUp: boolean
    isCapacitorHeld: boolean
    /** Works one button of one module. */
    press(part: Part, button: number, now: number): void
    hush(): void
}

/** Whether a button of a module gives an answer, which can be wrong. */
export function answers(part: Part, button: number): boolean {
    return part <= Part.Memory || (part !== Part.Capacitor && button === Button.Enter)
}

export function createBomb(setup: Setup): Bomb {
    const { sound } = setup
    const shared = createShared(setup.seed)
    const modules: Module[] = []
    const revisions = Buffer.alloc(Part.Clock + 1)
    const settings = Buffer.from(setup.settings)
    let ready = 0
    let blinkAt = NEVER
    let hasBanged = false
    let quietAt = NEVER
    const bomb: Bomb = {
        due: 0,
        advance,
        changes: 0,
        over: false,
        waits: false,
        state: State.Arming,
        level: PUZZLES,
        lives: 0,
        blinks: 0,
        score: 0,
        hidden: false,
        solved: 0,
        revisions,
        modules,
        focus: Part.Wires,
        culprit: undefined,
        countdown: undefined,
        shared,
        settings,
        isBeingSetUp: false,
        isCapacitorHeld: false,
        act,
        isAnswer,
        press,
        hush,
        hide,
    }

    function act(action: Action, now: number): void {
        if (action === Action.Next) moveFocus(1)
        else if (action === Action.Previous) moveFocus(MODULES - 1)
        else if (buttonOf(action) !== NO_BUTTON) press(bomb.focus, buttonOf(action), now)
    }

    function isAnswer(action: Action): boolean {
        return buttonOf(action) !== NO_BUTTON && answers(bomb.focus, buttonOf(action))
    }

    /** The button that a key works in the module that has the focus. */
    function buttonOf(action: Action): number {
        const { focus } = bomb
        const number = action - Action.One
        if (focus === Part.Capacitor) return action === Action.Enter ? Button.Enter : NO_BUTTON
        if (focus > Part.Memory) return action <= Action.Enter ? action : NO_BUTTON
        return number >= 0 && (focus === Part.Wires || number < FOUR_BUTTONS) ? number : NO_BUTTON
    }

    function isSolved(part: Part): boolean {
        return (bomb.solved & (1 << part)) !== 0
    }

    /** Solved modules are passed over. The capacitor never is one. */
    function moveFocus(step: number): void {
        let part = (bomb.focus + step) % MODULES
        while (isSolved(part)) part = (part + step) % MODULES
        focusOn(part)
    }

    function focusOn(part: Part): void {
        if (part === bomb.focus) return
        touch(bomb.focus)
        touch(part)
        bomb.focus = part
    }

    function advance(now: number): void {
        if (bomb.state === State.Counting) count(now)
        else if (bomb.state === State.Exploded) beep(now)
        else arm(now)
    }

    function press(part: Part, button: number, now: number): void {
        if (bomb.state !== State.Counting || isSolved(part)) return
        const isRelease = part === Part.Capacitor && button === Button.Up
        if (!isRelease) focusOn(part)
        bomb.due = now
        if (part === Part.Simon) sound(Tune.Simon1 + button)
        else if (part !== Part.Capacitor) sound(Tune.Click)
        judge(part, modules[part].press(button, now), now)
    }

    function hush(): void {
        if (!bomb.waits) return
        bomb.waits = false
        bomb.due = NEVER
        touch(Part.Clock)
    }

    function hide(hidden: boolean): void {
        bomb.hidden = hidden
        touch(Part.Clock)
    }

    /** The puzzles are made a little at a time, as making them all would stall a board. */
    function arm(now: number): void {
        bomb.due = now
        if (modules.length === 0) {
            modules.push(createWires(shared), createSimon(shared), createMemory(shared))
            modules.push(createPassword(shared), createMorse(shared), createCapacitor(shared))
        } else if (ready < MODULES) {
            if (modules[ready].prepare()) ready++
        } else if (bomb.isBeingSetUp || bomb.isCapacitorHeld) {
            bomb.due = now + BLINK_MILLIS
            if (bomb.isCapacitorHeld) enter(State.AwaitingRelease)
        } else {
            bomb.lives = settings[Setting.Strikes] + 1
            bomb.countdown = createCountdown((settings[Setting.Time] + 1) * TIME_STEP, now)
            enter(State.Counting)
            sound(Tune.Armed)
        }
    }

    function count(now: number): void {
        const countdown = bomb.countdown as Countdown
        if (now >= countdown.due) {
            countdown.update(now)
            touch(Part.Clock)
            if (countdown.seconds === 0) return explode(Part.Clock, "The time ran out.", now)
            if (settings[Setting.TickTock] === 1)
                sound(countdown.seconds % 2 === 0 ? Tune.Tick : Tune.Tock)
        }
        if (now >= blinkAt) {
            bomb.blinks--
            blinkAt = bomb.blinks > 0 ? now + BLINK_MILLIS : NEVER
        }
        let next = Math.min(countdown.due, blinkAt)
        for (let part = 0; part < MODULES; part++) {
            const module = modules[part]
            if (module.due === NEVER || isSolved(part)) continue
            if (now >= module.due)
                judge(part, (module.advance as (now: number) => Verdict)(now), now)
            next = Math.min(next, module.due)
        }
        if (!bomb.over) bomb.due = next
    }

    function judge(part: Part, verdict: Verdict, now: number): void {
        if (verdict === Verdict.Nothing) return
        touch(part)
        if (verdict === Verdict.Explosion) explode(part, "The capacitor filled up.", now)
        else if (verdict === Verdict.Strike) strike(part, now)
        else if (verdict === Verdict.Solved) solve(part, now)
    }

    function solve(part: Part, now: number): void {
        bomb.solved |= 1 << part
        bomb.score += MODULE_POINTS
        touch(Part.Clock)
        sound(Tune.Solved)
        bomb.level--
        if (bomb.level > 0) return
        bomb.score += Math.max(
            0,
            BONUS_SECONDS - Math.idiv(now, 1000) - STRIKE_POINTS * shared.strikes,
        )
        sound(Tune.Defused)
        end(State.Defused, NEVER)
    }

    function strike(part: Part, now: number): void {
        const module = modules[part]
        shared.strikes++
        bomb.lives--
        // After the last strike, the puzzle stays as it was, to be checked against the manual.
        if (bomb.lives === 0) return explode(part, shared.mistake, now)
        if (module.startOver !== undefined) module.startOver()
        bomb.countdown?.hurry(now)
        bomb.blinks = BLINKS
        blinkAt = now + BLINK_MILLIS
        touch(Part.Clock)
        sound(Tune.Strike)
    }

    function explode(culprit: Part, mistake: string, now: number): void {
        bomb.culprit = culprit
        bomb.waits = true
        shared.mistake = mistake
        bomb.lives = 0
        if (settings[Setting.Merciful] === 1) quietAt = now + MERCY_MILLIS
        end(State.Exploded, now)
    }

    function end(state: State, due: number): void {
        bomb.over = true
        bomb.due = due
        bomb.outcome = stateText(state)
        enter(state)
    }

    function beep(now: number): void {
        bomb.due = now + BEEP_MILLIS
        sound(hasBanged ? Tune.Alarm : Tune.Explosion)
        hasBanged = true
        if (bomb.due + BEEP_MILLIS / 2 > quietAt) hush()
    }

    function enter(state: State): void {
        bomb.state = state
        touch(Part.Clock)
    }

    function touch(part: Part): void {
        revisions[part]++
        bomb.changes++
    }

    return bomb
}

export function stateText(state: State): string {
    return ["ARMING", "LET GO OF HOLD", "", "DEFUSED", "EXPLODED"][state]
}
