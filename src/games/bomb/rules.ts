import { NEVER } from "../../common/time"
import type { Play, Setup } from "../play"
import { Countdown, createCountdown } from "./countdown"
import { Action, Setting, TIME_STEP, Tune } from "./game.packed"
import { createCapacitor } from "./modules/capacitor"
import { createMemory } from "./modules/memory"
import { Module, Verdict } from "./modules/module"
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
const BLINKS = 10
const BLINK_MILLIS = 150
const BEEP_MILLIS = 500
const MERCY_MILLIS = 2000
const MODULE_POINTS = 100
const STRIKE_POINTS = 50
/** A defused bomb scores a point for each second under this. */
const BONUS_SECONDS = 600
/** A held key starts to repeat within this time, and the same wrong answer again so soon is no new one. */
const REPEAT_MILLIS = 700
/** Memory's buttons change their meaning at each press, so a double click must not count twice. */
const DOUBLE_CLICK_MILLIS = 300

/** Its `level` is the puzzles left, and its `lives` one more than the strikes to spare. */
export interface Bomb extends Play {
    state: State
    /** Rises with each change that a view may show. */
    changes: number
    /** Rises for a `Part` each time that it changes. */
    readonly revisions: Buffer
    blinks: number
    hidden: boolean
    /** The module that the keyboard works. */
    focus: Part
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
    hush(): boolean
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
    /** The last press, as a number for its module and button, and until when it is not counted again. */
    let lastPress = -1
    let ignoredUntil = 0
    const bomb: Bomb = {
        due: 0,
        advance,
        changes: 0,
        over: false,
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
        countdown: undefined,
        shared,
        settings,
        isBeingSetUp: false,
        isCapacitorHeld: false,
        act,
        press,
        hush,
        hide,
    }

    function act(action: Action, now: number): void {
        const { focus } = bomb
        if (action === Action.Next || action === Action.Previous)
            moveFocus(action === Action.Next ? 1 : MODULES - 1)
        else if (action >= Action.One) {
            if (focus === Part.Wires || (focus <= Part.Memory && action <= Action.Four))
                press(focus, action - Action.One, now)
        } else if (focus === Part.Capacitor ? action === Action.Enter : focus > Part.Memory)
            press(focus, action, now)
    }

    /** Solved modules are passed over. The capacitor never is one. */
    function moveFocus(step: number): void {
        touch(bomb.focus)
        bomb.focus = (bomb.focus + step) % MODULES
        while ((bomb.solved & (1 << bomb.focus)) !== 0) bomb.focus = (bomb.focus + step) % MODULES
        touch(bomb.focus)
    }

    function advance(now: number): void {
        if (bomb.state === State.Counting) count(now)
        else if (bomb.state === State.Exploded) beep(now)
        else arm(now)
    }

    function press(part: Part, button: number, now: number): void {
        if (bomb.state !== State.Counting || (bomb.solved & (1 << part)) !== 0) return
        const { strikes } = shared
        const isRepeat = part * MODULES + button === lastPress && now < ignoredUntil
        lastPress = part * MODULES + button
        if (isRepeat) {
            if (bomb.blinks > 0 || part !== Part.Memory) ignoredUntil = now + REPEAT_MILLIS
            return
        }
        bomb.due = now
        judge(part, modules[part].press(button, now), now)
        ignoredUntil =
            now +
            (shared.strikes > strikes
                ? REPEAT_MILLIS
                : part === Part.Memory
                  ? DOUBLE_CLICK_MILLIS
                  : 0)
    }

    function hush(): boolean {
        if (bomb.state !== State.Exploded || bomb.due === NEVER) return false
        bomb.due = NEVER
        touch(Part.Clock)
        return true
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
            if (countdown.seconds === 0) return explode("The time ran out.", now)
            if (settings[Setting.TickTock] === 1)
                sound(countdown.seconds % 2 === 0 ? Tune.Tick : Tune.Tock)
        }
        if (now >= blinkAt) blinkAt = --bomb.blinks > 0 ? now + BLINK_MILLIS : NEVER
        let next = Math.min(countdown.due, blinkAt)
        for (let part = 0; part < MODULES; part++) {
            const module = modules[part]
            if (module.due === NEVER) continue
            if ((bomb.solved & (1 << part)) !== 0) continue
            if (now >= module.due)
                judge(part, (module.advance as (now: number) => Verdict)(now), now)
            next = Math.min(next, module.due)
        }
        if (!bomb.over) bomb.due = next
    }

    function judge(part: Part, verdict: Verdict, now: number): void {
        if (verdict === Verdict.Nothing) return
        touch(part)
        if (verdict === Verdict.Explosion) explode("The capacitor filled up.", now)
        else if (verdict === Verdict.Strike) strike(now)
        else if (verdict === Verdict.Solved) solve(part, now)
    }

    function solve(part: Part, now: number): void {
        bomb.solved |= 1 << part
        bomb.score += MODULE_POINTS
        touch(Part.Clock)
        sound(Tune.Solved)
        if (--bomb.level > 0) return
        bomb.score += Math.max(
            0,
            BONUS_SECONDS - Math.idiv(now, 1000) - STRIKE_POINTS * shared.strikes,
        )
        sound(Tune.Defused)
        end(State.Defused, NEVER)
    }

    function strike(now: number): void {
        shared.strikes++
        if (--bomb.lives === 0) return explode(shared.mistake, now)
        bomb.countdown?.hurry(now)
        bomb.blinks = BLINKS
        blinkAt = now + BLINK_MILLIS
        touch(Part.Clock)
        sound(Tune.Strike)
    }

    function explode(mistake: string, now: number): void {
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
