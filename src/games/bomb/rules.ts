import { NEVER, Sound, WritablePlay } from "../play"
import { Casing, createCasing } from "./casing"
import { createCountdown, Countdown } from "./countdown"
import type { Flags } from "./flags"
import { createCapacitor } from "./modules/capacitor"
import { createMemory } from "./modules/memory"
import { Module, Verdict } from "./modules/module"
import { createMorse } from "./modules/morse"
import { createPassword } from "./modules/password"
import { createSimon } from "./modules/simon"
import { createWires } from "./modules/wires"

export enum State {
    ReadingFlags,
    AwaitingRelease,
    Initialising,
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

/** What a bomb is built into. */
export interface Housing {
    /** How often it must be ticked even if nothing is due, or `NEVER`. */
    readonly tickMillis: number
    /** Reads the controls, at the start of each tick. */
    read(bomb: Bomb, now: number): void
    /** The flags, once they can be told. */
    flags(): Flags | undefined
    isStartHeld(): boolean
    /** Shows the bomb, at the end of each tick. `touched` has a bit for each `Part` that changed. */
    show(bomb: Bomb, touched: number): void
}

export const MODULES = 6
export const ALL_PARTS = (2 << Part.Clock) - 1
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

/** Its `level` is the puzzles left, and its `lives` one more than the strikes to spare. */
export interface Bomb extends WritablePlay {
    state: State
    hidden: boolean
    /** The module that the keyboard works. */
    focus: Part
    /** A bit for each module that is solved. */
    solved: number
    countdown: Countdown | undefined
    readonly modules: Module[]
    /** Rises for a `Part` each time that it changes. */
    readonly revisions: Buffer
    readonly casing: Casing
    /** Works one button of one module. The next tick, which comes at once, shows the result. */
    press(part: Part, button: number, now: number): void
    focusNext(now: number): void
    hush(): boolean
}

export function createBomb(seed: number, housing: Housing): Bomb {
    const modules: Module[] = []
    const revisions = Buffer.alloc(Part.Clock + 1)
    let ready = 0
    /** When the rules next have something to do; the housing may be ticked sooner. */
    let workAt = 0
    let blinkAt = NEVER
    let quietAt = NEVER
    /** A bit for each `Part` that has changed since the last tick. */
    let touched = 0
    const casing = createCasing(seed)
    const bomb: Bomb = {
        due: 0,
        news: 0,
        state: State.ReadingFlags,
        score: 0,
        level: PUZZLES,
        lives: 0,
        blinks: 0,
        over: false,
        stage: 0,
        sound: Sound.None,
        hidden: false,
        focus: Part.Wires,
        solved: 0,
        countdown: undefined,
        modules,
        revisions,
        casing,
        advance,
        press,
        focusNext,
        hush,
        hide,
    }

    function advance(now: number): boolean {
        housing.read(bomb, now)
        if (now >= workAt) {
            if (bomb.state === State.Counting) count(now)
            else if (bomb.state === State.Exploded) beep(now)
            else arm(now)
        }
        const period = housing.tickMillis
        const idle = period === NEVER || workAt === NEVER
        bomb.due = idle ? workAt : now - (now % period) + period
        return finish()
    }

    function press(part: Part, button: number, now: number): void {
        if (bomb.state !== State.Counting || (bomb.solved & (1 << part)) !== 0) return
        judge(part, modules[part].press(button, now), now)
        wake(now)
    }

    function focusNext(now: number): void {
        touch(bomb.focus)
        bomb.focus = (bomb.focus + 1) % MODULES
        touch(bomb.focus)
        wake(now)
    }

    /** Stops an explosion's beeping. False if there was none. */
    function hush(): boolean {
        if (bomb.state !== State.Exploded || workAt === NEVER) return false
        workAt = NEVER
        return true
    }

    function hide(hidden: boolean): void {
        bomb.hidden = hidden
        bomb.stage++
        housing.show(bomb, ALL_PARTS)
    }

    function wake(now: number): void {
        if (bomb.state !== State.Defused) workAt = now
        if (housing.tickMillis === NEVER) bomb.due = now
        bomb.news++
    }

    function finish(): boolean {
        const changed = touched !== 0
        housing.show(bomb, touched)
        touched = 0
        return changed
    }

    function arm(now: number): void {
        workAt = now
        if (bomb.state === State.ReadingFlags) {
            casing.flags = housing.flags()
            if (casing.flags === undefined) return
            bomb.lives = casing.flags.strikesAllowed + 1
            enter(State.AwaitingRelease)
        } else if (bomb.state === State.AwaitingRelease) {
            if (housing.isStartHeld()) return
            modules.push(createWires(casing), createSimon(casing), createMemory(casing))
            modules.push(createPassword(casing), createMorse(casing), createCapacitor(casing))
            enter(State.Initialising)
        } else if (modules[ready].prepare() && ++ready === MODULES) {
            bomb.countdown = createCountdown((casing.flags as Flags).seconds, now)
            touched = ALL_PARTS
            enter(State.Counting)
        }
    }

    function count(now: number): void {
        const countdown = bomb.countdown as Countdown
        if (now >= countdown.due) {
            countdown.update(now)
            touch(Part.Clock)
            if (countdown.seconds === 0) return explode(now)
            if (casing.flags?.tickTock === true)
                emit(countdown.seconds % 2 === 0 ? Sound.Tick : Sound.Tock)
        }
        if (now >= blinkAt) {
            blinkAt = --bomb.blinks > 0 ? now + BLINK_MILLIS : NEVER
            bomb.news++
            touch(Part.Clock)
        }
        let next = Math.min(countdown.due, blinkAt)
        for (let part = 0; part < MODULES; part++) {
            const module = modules[part]
            if (module.advance === undefined || (bomb.solved & (1 << part)) !== 0) continue
            if (now >= (module.due as number)) judge(part, module.advance(now), now)
            next = Math.min(next, module.due as number)
        }
        if (!bomb.over) workAt = next
    }

    function judge(part: Part, verdict: Verdict, now: number): void {
        if (verdict === Verdict.Nothing) return
        touch(part)
        if (verdict === Verdict.Explosion) explode(now)
        else if (verdict === Verdict.Strike) strike(now)
        else if (verdict === Verdict.Solved) solve(part, now)
    }

    function solve(part: Part, now: number): void {
        bomb.solved |= 1 << part
        bomb.score += MODULE_POINTS
        touch(Part.Clock)
        emit(Sound.Catch)
        if (--bomb.level > 0) return
        bomb.score += Math.max(
            0,
            BONUS_SECONDS - Math.idiv(now, 1000) - STRIKE_POINTS * casing.strikes,
        )
        bomb.over = true
        workAt = NEVER
        emit(Sound.Fanfare)
        enter(State.Defused)
    }

    function strike(now: number): void {
        casing.strikes++
        if (--bomb.lives === 0) return explode(now)
        bomb.countdown?.hurry(now)
        bomb.blinks = BLINKS
        blinkAt = now + BLINK_MILLIS
        touch(Part.Clock)
        emit(Sound.Strike)
    }

    function explode(now: number): void {
        bomb.lives = 0
        bomb.over = true
        workAt = now
        if (casing.flags?.merciful === true) quietAt = now + MERCY_MILLIS
        enter(State.Exploded)
    }

    function beep(now: number): void {
        workAt = now + BEEP_MILLIS + BEEP_MILLIS / 2 > quietAt ? NEVER : now + BEEP_MILLIS
        emit(Sound.Alarm)
    }

    function enter(state: State): void {
        bomb.state = state
        bomb.news++
        touch(Part.Clock)
    }

    function emit(sound: Sound): void {
        bomb.sound = sound
        bomb.news++
    }

    function touch(part: Part): void {
        touched |= 1 << part
        revisions[part]++
    }

    return bomb
}
