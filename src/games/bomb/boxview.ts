import type { Box } from "../../cabinet/cabinet"
import {
    Contact,
    LAMP_BYTES,
    LampByte,
    MORSE_SHIFT,
    SCAN_LINES,
    SIMON_SHIFT,
} from "../../cabinet/layout"
import { GLYPHS } from "../../cabinet/panel"
import { blanks } from "../../terminal/screen"
import { NEVER } from "../play"
import { defaultFlags, Flags, TIME_STEP } from "./flags"
import type { Capacitor } from "./modules/capacitor"
import type { Memory } from "./modules/memory"
import { Button } from "./modules/module"
import type { Morse } from "./modules/morse"
import type { Password } from "./modules/password"
import { Simon, UNLIT } from "./modules/simon"
import type { Wires } from "./modules/wires"
import { Bomb, Housing, Part, State } from "./rules"

const TICK_MILLIS = 10
const LOWER_CASE = 0x20
const DASH = 0x2d
const ON_LCD = (1 << Part.Wires) | (1 << Part.Memory) | (1 << Part.Password)

/** Plays one contact of the box. A wire is cut by any change, so none needs putting back. */
export function workContact(bomb: Bomb, contact: number, closed: boolean, now: number): void {
    if (closed) bomb.hush()
    if (contact < Contact.Simon) bomb.press(Part.Wires, contact, now)
    else if (contact === Contact.Start)
        bomb.press(Part.Capacitor, closed ? Button.Down : Button.Up, now)
    else if (!closed) return
    else if (contact < Contact.Memory) bomb.press(Part.Simon, contact - Contact.Simon, now)
    else if (contact < Contact.Password) bomb.press(Part.Memory, contact - Contact.Memory, now)
    else if (contact < Contact.Morse) bomb.press(Part.Password, contact - Contact.Password, now)
    else if (contact < Contact.Start)
        bomb.press(Part.Morse, Button.Right + contact - Contact.Morse, now)
}

/** Houses a bomb in the cabinet's box. */
export function createBoxView(box: Box, setUp: Flags): Housing {
    const lamps = Buffer.alloc(LAMP_BYTES)
    let shownState = -1
    let shownFrequency = ""
    const firstScan = box.scans
    const tickMillis = box.wired ? TICK_MILLIS : NEVER

    function read(bomb: Bomb, now: number): void {
        for (let contact = box.scan(); contact >= 0; contact = box.nextEdge()) {
            workContact(bomb, contact, box.isClosed(contact), now)
        }
    }

    function flags(): Flags | undefined {
        if (box.wired && box.scans - firstScan < SCAN_LINES) return undefined
        if (!box.hasSwitches) return setUp
        const flags = defaultFlags()
        const steps = switches(Contact.Time, Contact.Strikes)
        if (steps > 0) flags.seconds = steps * TIME_STEP
        flags.strikesAllowed = switches(Contact.Strikes, Contact.Merciful)
        flags.merciful = box.isClosed(Contact.Merciful)
        flags.tickTock = box.isClosed(Contact.TickTock)
        return flags
    }

    function isStartHeld(): boolean {
        return box.isClosed(Contact.Start)
    }

    function show(bomb: Bomb, touched: number): void {
        if (touched !== 0) {
            if (bomb.hidden || bomb.state < State.Counting) lamps.fillAt(0, LAMP_BYTES, 0)
            else light(bomb, touched)
            box.showLamps(lamps)
            write(bomb, touched)
        }
        box.commit()
    }

    function switches(first: number, end: number): number {
        let value = 0
        for (let contact = end - 1; contact >= first; contact--) {
            value = 2 * value + (box.isClosed(contact) ? 1 : 0)
        }
        return value
    }

    function light(bomb: Bomb, touched: number): void {
        const colour = (bomb.modules[Part.Simon] as Simon).lit
        lamps[LampByte.Signals] =
            ((1 << Math.min(bomb.casing.strikes, SIMON_SHIFT)) - 1) |
            (colour === UNLIT ? 0 : 1 << (SIMON_SHIFT + colour)) |
            ((bomb.modules[Part.Morse] as Morse).lit ? 1 << MORSE_SHIFT : 0)
        lamps[LampByte.Charge] =
            (1 << Math.idiv((bomb.modules[Part.Capacitor] as Capacitor).percent + 6, 12)) - 1
        if ((touched & (1 << Part.Clock)) === 0) return
        const seconds = bomb.countdown?.seconds ?? 0
        lamps[LampByte.Solved] = bomb.solved
        lamps[LampByte.Timer] = seconds < 600 ? 0 : GLYPHS[1]
        lamps[LampByte.Timer + 1] = GLYPHS[Math.idiv(seconds, 60) % 10]
        lamps[LampByte.Timer + 2] = GLYPHS[Math.idiv(seconds, 10) % 6]
        lamps[LampByte.Timer + 3] = GLYPHS[seconds % 10]
    }

    function write(bomb: Bomb, touched: number): void {
        const state = bomb.hidden ? -1 : bomb.state
        if (state === State.Counting) {
            const frequency =
                (touched & (1 << Part.Morse)) === 0
                    ? shownFrequency
                    : (bomb.modules[Part.Morse] as Morse).frequency()
            if ((touched & ON_LCD) !== 0 || frequency !== shownFrequency)
                box.showText(puzzleText(bomb, frequency))
            shownFrequency = frequency
        } else if (state !== shownState) {
            const text = bomb.hidden ? "" : stateText(bomb.state)
            box.showText(text + blanks(32 - text.length))
        }
        shownState = state
    }

    return { tickMillis, read, flags, isStartHeld, show }
}

export function stateText(state: State): string {
    return ["ARMING", "LET GO OF START", "ARMING", "", "DEFUSED", "EXPLODED"][state]
}

/** Wires, serial number and frequency; then password, Memory's display and labels, and its stage. */
function puzzleText(bomb: Bomb, frequency: string): string {
    const wires = bomb.modules[Part.Wires] as Wires
    const memory = bomb.modules[Part.Memory] as Memory
    const password = bomb.modules[Part.Password] as Password
    const colours = Buffer.from(wires.colours + blanks(6 - wires.colours.length))
    for (let i = 0; wires.cut >> i !== 0; i++) if (((wires.cut >> i) & 1) !== 0) colours[i] = DASH
    const letters = Buffer.from(password.reading().toString().toLowerCase())
    letters[password.chosen] ^= LOWER_CASE
    const top = `${colours.toString()} ${bomb.casing.serial}  ${frequency}`
    return `${top}${letters.toString()} ${memory.display}>${memory.labels.toString()} ${memory.stage + 1}/5`
}
