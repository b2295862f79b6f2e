// The bomb in the cabinet's box: a real one, a page's, or both.
import { GLYPHS } from "../../cabinet/panel.packed"
import { Box, CONTACTS_PER_LINE, SCAN_LINES } from "../../cabinet/boxlayout"
import { lowestBit } from "../../common/bits"
import { blanks } from "../../common/text"
import { createEchoes, DOUBLE_MILLIS, Heard } from "../../input/echoes"
import type { BoxView } from "../game"
import { Contact, LampByte, MORSE_SHIFT, PageByte, SIMON_SHIFT } from "./box"
import { Setting, USUAL_TIME } from "./game.packed"
import type { Capacitor } from "./modules/capacitor"
import type { Memory } from "./modules/memory"
import { Button } from "./modules/module"
import type { Morse } from "./modules/morse"
import type { Password } from "./modules/password"
import { Simon, UNLIT } from "./modules/simon"
import type { Wires } from "./modules/wires"
import { answers, Bomb, Part, State, stateText } from "./rules"
import { MOST_WIRES } from "./tables"

const LOWER_CASE = 0x20
const LCD_CHARACTERS = 32

export function createBoxView(bomb: Bomb, box: Box): BoxView {
    const { contacts } = box
    const { modules, revisions } = bomb
    const sensed = contacts.slice(0)
    /** The lamps, and after them what only a page shows. */
    const face = Buffer.alloc(PageByte.Count)
    const echoes = createEchoes()
    const firstScan = box.scans
    let shownChanges = -1
    let shownState: State | undefined
    let shownRevisions = -1
    let shownTuning = 0
    let shownRepaints = 0

    /** Plays one contact. A wire is cut by any change, so none needs putting back. */
    function work(contact: number, closed: boolean, now: number): void {
        if (closed && echoes.hear(contact, now, false) === Heard.Echo) return
        if (closed) bomb.hush()
        if (contact < Contact.Simon) press(Part.Wires, contact, now)
        else if (contact === Contact.Capacitor)
            press(Part.Capacitor, closed ? Button.Down : Button.Up, now)
        else if (!closed) return
        else if (contact < Contact.Memory) press(Part.Simon, contact - Contact.Simon, now)
        else if (contact < Contact.Password) press(Part.Memory, contact - Contact.Memory, now)
        else if (contact < Contact.Morse) press(Part.Password, contact - Contact.Password, now)
        else if (contact < Contact.Capacitor)
            press(Part.Morse, Button.Right + contact - Contact.Morse, now)
    }

    function press(part: Part, button: number, now: number): void {
        if (answers(part, button)) {
            // So soon, it is the double of the click that has brought the box onto the page.
            if (now < DOUBLE_MILLIS) return
            echoes.spend()
        }
        bomb.press(part, button, now)
    }

    function sense(now: number): void {
        if (bomb.state < State.Counting) readSetUp()
        for (let line = 0; line < SCAN_LINES; line++) {
            const levels = contacts[line]
            for (let changed = levels ^ sensed[line]; changed !== 0; changed &= changed - 1) {
                const place = lowestBit(changed)
                work(line * CONTACTS_PER_LINE + place, (levels & (1 << place)) !== 0, now)
            }
            sensed[line] = levels
        }
    }

    /** The capacitor's button and the switches share the last scan line. */
    function readSetUp(): void {
        const levels = contacts[SCAN_LINES - 1]
        bomb.isBeingSetUp = box.wired && box.scans - firstScan < SCAN_LINES
        bomb.isCapacitorHeld = (levels & 1) !== 0
        if (box.fittings !== "switches") return
        const { settings } = bomb
        const steps = (levels >> (Contact.Time - Contact.Capacitor)) & 63
        settings[Setting.Time] = steps === 0 ? USUAL_TIME : steps - 1
        settings[Setting.Strikes] = (levels >> (Contact.Strikes - Contact.Capacitor)) & 3
        settings[Setting.Merciful] = (levels >> (Contact.Merciful - Contact.Capacitor)) & 1
        settings[Setting.TickTock] = (levels >> (Contact.TickTock - Contact.Capacitor)) & 1
    }

    function show(): void {
        const { watched } = box
        const isNew = bomb.changes !== shownChanges || box.repaints !== shownRepaints
        if (!isNew || !(watched || box.wired)) return
        shownChanges = bomb.changes
        shownRepaints = box.repaints
        const state = bomb.hidden ? undefined : bomb.state
        const isArmed = state !== undefined && state >= State.Counting
        // The lamps of Simon and Morse change all the time, and what the LCD shows seldom does.
        const revision = revisions[Part.Wires] + revisions[Part.Memory] + revisions[Part.Password]
        const tuning = isArmed ? (modules[Part.Morse] as Morse).tuned : 0
        if (state !== shownState || revision !== shownRevisions || tuning !== shownTuning) {
            if (isArmed) showPuzzles()
            else face.fillAt(0, PageByte.Count, 0)
            if (state !== State.Counting) showWord(state === undefined ? "" : stateText(state))
        }
        shownState = state
        shownRevisions = revision
        shownTuning = tuning
        if (isArmed) light()
        box.showLamps(face)
        if (watched) showOnPage(isArmed)
    }

    function showWord(word: string): void {
        box.showText(word + blanks(LCD_CHARACTERS - word.length))
    }

    function showOnPage(isArmed: boolean): void {
        const { culprit } = bomb
        const mistake = isArmed && culprit !== undefined ? bomb.shared.mistake : ""
        const page = Buffer.alloc(PageByte.Count + mistake.length)
        page.blitAt(0, face, 0, PageByte.Count)
        page.blitAt(PageByte.Count, mistake, 0, mistake.length)
        if (isArmed) {
            const simon = modules[Part.Simon] as Simon
            page[PageByte.SimonStage] = simon.stage
            page[PageByte.SimonStages] = simon.sequence.length
            page[PageByte.SimonPressed] = simon.entered
            page[PageByte.StrikesAllowed] = bomb.settings[Setting.Strikes]
            page[PageByte.Focus] = bomb.focus + 1
            page[PageByte.Culprit] = culprit === undefined ? 0 : culprit + 1
            page.setAt(PageByte.Score, "u16", bomb.score)
        }
        box.showOnPage(page)
    }

    function light(): void {
        const colour = (modules[Part.Simon] as Simon).lit
        const { percent } = modules[Part.Capacitor] as Capacitor
        const seconds = bomb.countdown?.seconds ?? 0
        face[LampByte.Signals] =
            ((1 << Math.min(bomb.shared.strikes, SIMON_SHIFT)) - 1) |
            (colour === UNLIT ? 0 : 1 << (SIMON_SHIFT + colour)) |
            ((modules[Part.Morse] as Morse).lit ? 1 << MORSE_SHIFT : 0)
        face[LampByte.Solved] = bomb.solved
        face[LampByte.Charge] = (1 << Math.idiv(percent + 6, 12)) - 1
        face[LampByte.Timer] = seconds < 600 ? 0 : GLYPHS[1]
        face[LampByte.Timer + 1] = GLYPHS[Math.idiv(seconds, 60) % 10]
        face[LampByte.Timer + 2] = GLYPHS[Math.idiv(seconds, 10) % 6]
        face[LampByte.Timer + 3] = GLYPHS[seconds % 10]
        face[PageByte.Percent] = percent
    }

    function showPuzzles(): void {
        const { colours, cut } = modules[Part.Wires] as Wires
        const { display, labels, stage } = modules[Part.Memory] as Memory
        const password = modules[Part.Password] as Password
        const wires = colours + blanks(MOST_WIRES - colours.length)
        const { serial } = bomb.shared
        const frequency = (modules[Part.Morse] as Morse).frequency()
        const word = password.reading().toString()
        const digits = labels.toString()
        const all = `${wires}${serial}${frequency}${word}${display}${digits}`
        face.blitAt(PageByte.Wires, all, 0, PageByte.Cut - PageByte.Wires)
        face[PageByte.Cut] = cut
        face[PageByte.Wheel] = password.chosen
        face[PageByte.MemoryStage] = stage + 1
        if (bomb.over) return
        // On the LCD a cut wire is a small letter, and so is each of the password's but the one that turns.
        const lcd = Buffer.from(
            `${wires} ${serial}  ${frequency}${word.toLowerCase()} ${display}>${digits} ${stage + 1}/5`,
        )
        for (let rest = cut; rest !== 0; rest &= rest - 1) lcd[lowestBit(rest)] ^= LOWER_CASE
        lcd[LCD_CHARACTERS / 2 + password.chosen] ^= LOWER_CASE
        box.showText(lcd.toString())
    }

    readSetUp()
    return { sense, show }
}
