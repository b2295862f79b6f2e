import { NEVER, Play, Sound } from "../play"
import { Random } from "../random"
import { Countdown } from "./countdown"
import type { Flags } from "./flags"
import { Capacitor } from "./modules/capacitor"
import { Memory } from "./modules/memory"
import { Casing, Module, Verdict } from "./modules/module"
import { Morse } from "./modules/morse"
import { Password } from "./modules/password"
import { Simon } from "./modules/simon"
import { Wires } from "./modules/wires"
import { SERIAL_LETTERS, VOWELS } from "./tables"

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

export class Bomb implements Play, Casing {
    due = 0
    news = 0
    state = State.ReadingFlags
    touched = 0
    score = 0
    /** The panel shows the puzzles left, and one life more than the strikes to spare. */
    level = PUZZLES
    lives = 0
    blinks = 0
    over = false
    stage = 0
    sound = Sound.None
    hidden = false
    /** The module that the keyboard works. */
    focus = Part.Wires
    strikes = 0
    /** A bit for each module that is solved. */
    solved = 0
    flags: Flags | undefined
    countdown: Countdown | undefined
    readonly modules: Module[] = []
    /** Rises for a `Part` each time that it changes. */
    readonly revisions = Buffer.alloc(Part.Clock + 1)
    readonly random: Random
    readonly serial: string
    readonly serialIsOdd: boolean
    readonly serialHasVowel: boolean
    private ready = 0
    /** When the rules next have something to do; the housing may be ticked sooner. */
    private workAt = 0
    private blinkAt = NEVER
    private quietAt = NEVER

    constructor(
        seed: number,
        private readonly housing: Housing,
    ) {
        const random = new Random(seed)
        const first = SERIAL_LETTERS[random.below(SERIAL_LETTERS.length)]
        const second = SERIAL_LETTERS[random.below(SERIAL_LETTERS.length)]
        const number = 10 + random.below(90)
        this.random = random
        this.serial = `${first}${second}${number}`
        this.serialIsOdd = number % 2 === 1
        this.serialHasVowel = VOWELS.includes(first) || VOWELS.includes(second)
    }

    advance(now: number): boolean {
        this.housing.read(this, now)
        if (now >= this.workAt) {
            if (this.state === State.Counting) this.count(now)
            else if (this.state === State.Exploded) this.beep(now)
            else this.arm(now)
        }
        const period = this.housing.tickMillis
        const idle = period === NEVER || this.workAt === NEVER
        this.due = idle ? this.workAt : now - (now % period) + period
        return this.finish()
    }

    /** Works one button of one module. The next tick, which comes at once, shows the result. */
    press(part: Part, button: number, now: number): void {
        if (this.state !== State.Counting || (this.solved & (1 << part)) !== 0) return
        this.judge(part, this.modules[part].press(button, now), now)
        this.wake(now)
    }

    focusNext(now: number): void {
        this.touch(this.focus)
        this.focus = (this.focus + 1) % MODULES
        this.touch(this.focus)
        this.wake(now)
    }

    /** Stops an explosion's beeping. False if there was none. */
    hush(): boolean {
        if (this.state !== State.Exploded || this.workAt === NEVER) return false
        this.workAt = NEVER
        return true
    }

    hide(hidden: boolean): void {
        this.hidden = hidden
        this.stage++
        this.housing.show(this, ALL_PARTS)
    }

    private wake(now: number): void {
        if (this.state !== State.Defused) this.workAt = now
        if (this.housing.tickMillis === NEVER) this.due = now
        this.news++
    }

    private finish(): boolean {
        const touched = this.touched
        this.touched = 0
        this.housing.show(this, touched)
        return touched !== 0
    }

    private arm(now: number): void {
        this.workAt = now
        if (this.state === State.ReadingFlags) {
            this.flags = this.housing.flags()
            if (this.flags === undefined) return
            this.lives = this.flags.strikesAllowed + 1
            this.enter(State.AwaitingRelease)
        } else if (this.state === State.AwaitingRelease) {
            if (this.housing.isStartHeld()) return
            this.modules.push(new Wires(this), new Simon(this), new Memory(this))
            this.modules.push(new Password(this), new Morse(this), new Capacitor(this))
            this.enter(State.Initialising)
        } else if (this.modules[this.ready].prepare() && ++this.ready === MODULES) {
            this.countdown = new Countdown((this.flags as Flags).seconds, now)
            this.touched = ALL_PARTS
            this.enter(State.Counting)
        }
    }

    private count(now: number): void {
        const countdown = this.countdown as Countdown
        if (now >= countdown.due) {
            countdown.update(now)
            this.touch(Part.Clock)
            if (countdown.seconds === 0) return this.explode(now)
            if (this.flags?.tickTock === true)
                this.emit(countdown.seconds % 2 === 0 ? Sound.Tick : Sound.Tock)
        }
        if (now >= this.blinkAt) {
            this.blinkAt = --this.blinks > 0 ? now + BLINK_MILLIS : NEVER
            this.news++
            this.touch(Part.Clock)
        }
        let next = Math.min(countdown.due, this.blinkAt)
        for (let part = 0; part < MODULES; part++) {
            const module = this.modules[part]
            if (module.due === NEVER || (this.solved & (1 << part)) !== 0) continue
            if (now >= module.due) this.judge(part, module.advance(now), now)
            if (module.due < next) next = module.due
        }
        if (!this.over) this.workAt = next
    }

    private judge(part: Part, verdict: Verdict, now: number): void {
        if (verdict === Verdict.Nothing) return
        this.touch(part)
        if (verdict === Verdict.Explosion) this.explode(now)
        else if (verdict === Verdict.Strike) this.strike(now)
        else if (verdict === Verdict.Solved) this.solve(part, now)
    }

    private solve(part: Part, now: number): void {
        this.solved |= 1 << part
        this.score += MODULE_POINTS
        this.touch(Part.Clock)
        this.emit(Sound.Catch)
        if (--this.level > 0) return
        this.score += Math.max(
            0,
            BONUS_SECONDS - Math.idiv(now, 1000) - STRIKE_POINTS * this.strikes,
        )
        this.over = true
        this.workAt = NEVER
        this.emit(Sound.Fanfare)
        this.enter(State.Defused)
    }

    private strike(now: number): void {
        this.strikes++
        if (--this.lives === 0) return this.explode(now)
        this.countdown?.hurry(now)
        this.blinks = BLINKS
        this.blinkAt = now + BLINK_MILLIS
        this.touch(Part.Clock)
        this.emit(Sound.Strike)
    }

    private explode(now: number): void {
        this.lives = 0
        this.over = true
        this.workAt = now
        if (this.flags?.merciful === true) this.quietAt = now + MERCY_MILLIS
        this.enter(State.Exploded)
    }

    private beep(now: number): void {
        this.workAt = now + BEEP_MILLIS + BEEP_MILLIS / 2 > this.quietAt ? NEVER : now + BEEP_MILLIS
        this.emit(Sound.Alarm)
    }

    private enter(state: State): void {
        this.state = state
        this.news++
        this.touch(Part.Clock)
    }

    private emit(sound: Sound): void {
        this.sound = sound
        this.news++
    }

    private touch(part: Part): void {
        this.touched |= 1 << part
        this.revisions[part]++
    }
}
