import type { Component, Lead, Pin, Wiring } from "./model"

export const ohmsText = (ohms: number): string => (ohms < 1000 ? `${ohms} Ω` : `${ohms / 1000} kΩ`)

function leadText({ kind, label, ohms, end, optional }: Lead): string {
    const [near, far] = end === "GND" ? ["anode (+)", "cathode"] : ["cathode (-)", "anode"]
    const target = {
        led: `${near} of ${label}; ${far} to ${end}`,
        button: `${label} button; other leg to ${end}`,
        buzzer: `${label} buzzer; other leg to ${end}`,
        contact: `diode, contact, then ${label}`,
        pin: label,
        supply: label,
        open: `leave open: ${label}`,
    }[kind]
    return `${ohms ? `${ohmsText(ohms)}, then ` : ""}${target}${optional ? " (optional)" : ""}`
}

function componentText({ name, note, left, right }: Component): string {
    const byNumber = (a: Pin, b: Pin): number =>
        (a.number ?? "").localeCompare(b.number ?? "", "en", { numeric: true })
    const pins = [...left, ...right].filter(pin => pin.lead).sort(byNumber)
    const width = Math.max(...pins.map(pin => pin.name.length))
    const rows = pins.map(({ number, name, lead }) => {
        const place = number ? `pin ${number.padEnd(3)}  ` : ""
        return `  ${place}${name.padEnd(width)}  ${leadText(lead as Lead)}`
    })
    return [`${name}. ${note}`, ...rows].join("\n")
}

/** The parts, and then every wire, by the pin that it starts from. */
export function wiringAsText({ parts, components, remarks }: Wiring): string {
    const found = parts.length > 0 ? parts : ["None. A bare board plays every game."]
    return [
        ["Parts", ...found.map(part => `  ${part}`)].join("\n"),
        ...components.map(componentText),
        ...remarks,
    ].join("\n\n")
}
