// The bomb's box on the page: each module with its own readout, in the manual's words.
import { GLYPHS } from "../../../../src/cabinet/panel.data"
import {
    Contact,
    LampByte,
    MORSE_SHIFT,
    PageByte,
    SIMON_SHIFT,
} from "../../../../src/games/bomb/box"
import { MOST_WIRES, SIMON_COLOURS } from "../../../../src/games/bomb/tables"
import { Mode } from "../../../../src/shell/mode"
import { bits, create } from "../../../web/dom"
import type { FitPart } from "../../../web/gamepart"
import { onHold, onPress } from "../../../web/press"
import { COLOURS } from "../manual"
import "./box.css"

const PUZZLES = 5
const WHEELS = 5
const STRIKE_LAMPS = 3

const times = <T>(count: number, make: (i: number) => T): T[] =>
    Array.from({ length: count }, (_, i) => make(i))
const readout = (ariaLabel: string): HTMLElement =>
    create("span", { className: "readout", role: "group", ariaLabel })
const row = (...parts: (HTMLElement | string)[]): HTMLElement => create("div", {}, ...parts)

/** `keys` are shown while the keyboard works it. */
function module(name: string, keys: string, ...rows: HTMLElement[]): HTMLElement {
    const legend = create("legend", {}, name)
    const element = create("fieldset", { id: name.toLowerCase() }, legend, ...rows)
    legend.dataset.keys = keys
    // The keyboard works the box as it does the screen, so there is one focus, which is the bomb's.
    for (const button of element.querySelectorAll("button")) button.tabIndex = -1
    return element
}

const manualLink = (text: string): HTMLElement =>
    create<HTMLAnchorElement>("a", { href: "manual.html", target: "_blank" }, text)

function setLamp(lamp: HTMLElement, name: string, lit: boolean): void {
    lamp.classList.toggle("lit", lit)
    lamp.ariaLabel = `${name}: ${lit ? "lit" : "dark"}`
}

export const fitPart: FitPart = setContact => {
    function button(text: string, contact: number, ariaLabel = text): HTMLElement {
        const element = create("button", { ariaLabel }, text)
        onPress(element, () => [true, false].forEach(closed => setContact(contact, closed)))
        return element
    }
    const lamp = (colour: string): HTMLElement => {
        const element = create("span", { className: "lamp", role: "img" })
        element.dataset.colour = colour
        return element
    }

    const [timer, serial, notice] = ["Time", "Serial number", "Notice"].map(readout)
    const [display, stage, frequency, percent] = ["Display", "Stage", "Frequency", "Charge"].map(
        readout,
    )
    const [allowed, score, simonStage] = ["Strikes allowed", "Score", "Simon's stage"].map(readout)
    const strikes = times(STRIKE_LAMPS, () => lamp("red"))
    const wires = times(MOST_WIRES, i => button("", Contact.Wires + i))
    const colours = [...SIMON_COLOURS].map(letter => COLOURS[letter])
    const simonLamps = colours.map(lamp)
    const simonButtons = colours.map((it, i) => button(it, Contact.Simon + i))
    simonButtons.forEach((it, i) => it.prepend(simonLamps[i]))
    const memory = times(4, i => button("", Contact.Memory + i))
    const wheels = times(WHEELS, i => readout(`Wheel ${i + 1}`))
    const morseLamp = lamp("yellow")
    const charge = create<HTMLMeterElement>("meter", {
        max: 100,
        high: 75,
        optimum: 0,
        ariaLabel: "Charge",
    })
    const hold = create("button", { className: "hold" }, "hold")
    const turn = (text: string, step: number, name: string): HTMLElement =>
        button(text, Contact.Password + step, name)
    const modules = [
        module("Wires", "its number", row(...wires)),
        module("Simon", "1-4", row(...simonButtons), row("stage", simonStage)),
        module("Memory", "1-4", row("display", display, "stage", stage), row(...memory)),
        module(
            "Password",
            "arrows, Enter",
            row(...wheels, turn("enter", 4, "enter")),
            row(
                turn("←", 3, "wheel before"),
                turn("→", 2, "next wheel"),
                turn("↑", 0, "turn up"),
                turn("↓", 1, "turn down"),
            ),
        ),
        module(
            "Morse",
            "arrows, Enter",
            row(morseLamp, frequency),
            row(
                button("−", Contact.Morse + 1, "lower"),
                button("+", Contact.Morse, "higher"),
                button("transmit", Contact.Morse + 2),
            ),
        ),
        module("Capacitor", "hold Enter", row(charge, percent), row(hold)),
    ]
    const keyHelp = create("span", { id: "key-help" }, "Tab: next module. Esc: the buttons.")
    timer.id = "timer"
    notice.id = "notice"
    onHold(hold, down => setContact(Contact.Capacitor, down))
    const box = create(
        "section",
        { id: "bomb", ariaLabel: "The bomb's box" },
        create("header", {}, timer, row(...strikes, allowed), row("serial", serial)),
        ...modules,
        create("footer", {}, row("score", score), notice, keyHelp, manualLink("Manual")),
    )
    const note = create(
        "p",
        {},
        "The bomb needs two players. Before you arm it, give the other one ",
        manualLink("the manual"),
        ", and keep this screen to yourself.",
    )

    function showLamps(face: Uint8Array): void {
        const signals = bits(face[LampByte.Signals], 8).map(Boolean)
        const digits = [...face.subarray(LampByte.Timer, LampByte.Count)].map(it =>
            GLYPHS.indexOf(it),
        )
        timer.textContent =
            digits[3] < 0
                ? "-:--"
                : `${digits[0] < 0 ? "" : digits[0]}${digits[1]}:${digits[2]}${digits[3]}`
        strikes.forEach((it, i) => setLamp(it, `Strike ${i + 1}`, signals[i]))
        simonLamps.forEach((it, i) => setLamp(it, colours[i], signals[SIMON_SHIFT + i]))
        setLamp(morseLamp, "Morse lamp", signals[MORSE_SHIFT])
        bits(face[LampByte.Solved], PUZZLES).forEach((on, i) =>
            modules[i].classList.toggle("done", on === 1),
        )
        charge.value = face[PageByte.Percent]
        percent.textContent = `${charge.value}%`
    }

    function showPuzzles(face: Uint8Array): void {
        const text = (from: number, to = from + 1): string =>
            String.fromCharCode(...face.subarray(from, to)).replaceAll("\0", "-")
        serial.textContent = text(PageByte.Serial, PageByte.Frequency)
        frequency.textContent = `${text(PageByte.Frequency, PageByte.Password)} kHz`
        display.textContent = text(PageByte.Memory)
        stage.textContent = `${face[PageByte.MemoryStage] || "-"}/5`
        memory.forEach((it, i) => {
            it.textContent = text(PageByte.Memory + 1 + i)
            it.ariaLabel = `position ${i + 1}, label ${it.textContent}`
        })
        wheels.forEach((it, i) => {
            it.textContent = text(PageByte.Password + i)
            it.ariaCurrent = `${i === face[PageByte.Wheel]}`
        })
        wires.forEach((it, i) => {
            const colour = COLOURS[text(PageByte.Wires + i)] ?? "none"
            const isCut = ((face[PageByte.Cut] >> i) & 1) === 1
            it.dataset.colour = colour
            it.classList.toggle("cut", isCut)
            it.textContent = colour === "none" ? "" : `${i + 1} ${colour}`
            it.ariaLabel = `wire ${i + 1}, ${colour}${isCut ? ", cut" : ""}`
        })
    }

    function showProgress(face: Uint8Array): void {
        const isArmed = face[PageByte.Serial] !== 0
        const { SimonStage, SimonStages, SimonPressed } = PageByte
        const pressed = `${face[SimonStage]}/${face[SimonStages]}, ${face[SimonPressed]} pressed`
        simonStage.textContent = isArmed ? pressed : "-"
        allowed.textContent = `${isArmed ? face[PageByte.StrikesAllowed] : "-"} allowed`
        score.textContent = `${isArmed ? face[PageByte.Score] + 256 * face[PageByte.Score + 1] : "-"}`
        modules.forEach((it, i) => {
            it.ariaCurrent = `${face[PageByte.Focus] === i + 1 && face[PageByte.Culprit] === 0}`
            it.classList.toggle("culprit", face[PageByte.Culprit] === i + 1)
        })
    }

    function noticeOf(face: Uint8Array, mode: Mode): string {
        const mistake = String.fromCharCode(...face.subarray(PageByte.Count))
        if (mode === Mode.Paused) return "PAUSED"
        if (mode === Mode.Asking) return "END THE GAME?"
        if (mode === Mode.Playing) return face[PageByte.Serial] ? "" : "GET READY"
        return mistake === "" ? "DEFUSED" : `BOOM! ${mistake}`
    }

    return {
        box,
        note,
        show(data, mode) {
            const face = data.length > 0 ? data : new Uint8Array(PageByte.Count)
            showLamps(face)
            showPuzzles(face)
            showProgress(face)
            notice.textContent = noticeOf(face, mode)
            box.dataset.mode = Mode[mode]
        },
    }
}
