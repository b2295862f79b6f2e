// Draws a wiring as SVG. Each pin's lead runs straight out from it, so no two wires cross.
import type { Component, Lead, Pin, Wiring } from "./model"
import { ohmsText } from "./text"

const [WIDTH, PITCH, MARGIN] = [1000, 26, 20]
const BODY_WIDTH = 180
const BODIES = { board: "#17683a", chip: "#26282e", module: "#8c2430" }
const SUPPLIES: Record<string, string> = { "3V3": "#c8323c", GND: "#26282e" }
const SIGNAL = "#2848b8"

const escapeXml = (text: string): string =>
    text.replace(/[&<>"]/g, char => `&#${char.charCodeAt(0)};`)

const text = (x: number, y: number, words: string, style = ""): string =>
    `<text x="${x}" y="${y + 4}" ${style}>${escapeXml(words)}</text>`

// Symbols are drawn for a lead that runs to the right from x = 0, and are 40 wide.
const DIODE = "M0 0h12m0-7v14l14-7zm14 0v14m0-7h14"
const SWITCH = "M0 0h10l20-9m0 9h10"
const SYMBOLS: Partial<Record<Lead["kind"], string>> = {
    led: `${DIODE}M21-9l4-4m1 4l4-4`,
    button: "M0 0h11m18 0h11M9-5h22m-11 0v-6m-4 0h8",
    buzzer: "M0 0h11a9 9 0 0 0 18 0a9 9 0 0 0-18 0m18 0h11M17 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0",
    contact: DIODE,
}

/** `side` is 1 for a lead that runs to the right of `x`, and -1 for one that runs left. */
function drawLead(lead: Lead, x: number, y: number, side: number): string[] {
    const colour = SUPPLIES[lead.label.slice(-3)] ?? SIGNAL
    const shapes: string[] = []
    const stroke = `stroke="${colour}" stroke-width="1.8" fill="none"`
    const dashes = lead.optional ? ' stroke-dasharray="5 3"' : ""
    function draw(path: string, width: number, reversed = false): void {
        const start = reversed ? x + side * width : x
        const place = `translate(${start} ${y}) scale(${reversed ? -side : side} 1)`
        shapes.push(`<path d="${path}" transform="${place}" ${stroke}/>`)
        x += side * width
    }
    function wire(length: number): void {
        shapes.push(`<path d="M${x} ${y}h${side * length}" ${stroke}${dashes}/>`)
        x += side * length
    }
    function box(words: string, width: number, fill: string, ink: string): void {
        const left = Math.min(x, x + side * width)
        shapes.push(
            `<rect x="${left}" y="${y - 9}" width="${width}" height="18" rx="4" fill="${fill}"/>`,
            text(left + width / 2, y, words, `text-anchor="middle" fill="${ink}"`),
        )
        x += side * width
    }
    const caption = (words: string, ink: string): string =>
        text(x + side * 10, y, words, `fill="${ink}" text-anchor="${side > 0 ? "start" : "end"}"`)

    if (lead.kind === "open") return [caption(`leave open: ${lead.label}`, "#6a707c")]
    wire(24)
    if (lead.ohms) box(ohmsText(lead.ohms), 52, "#f2dfb4", "#000")
    else wire(52)
    const symbol = SYMBOLS[lead.kind]
    if (symbol) draw(symbol, 40, lead.kind === "led" && lead.end === "3V3")
    if (lead.kind === "contact") draw(SWITCH, 40)
    if (lead.ohms && !symbol) wire(16)
    if (lead.end) box(lead.end, 40, SUPPLIES[lead.end], "#fff")
    if (lead.kind === "supply") box(lead.label, 40, colour, "#fff")
    else shapes.push(caption(lead.label + (lead.optional ? " (optional)" : ""), "#000"))
    return shapes
}

function drawPin({ number, name, lead }: Pin, x: number, y: number, side: number): string[] {
    const inward = `text-anchor="${side > 0 ? "end" : "start"}"`
    return [
        ...(lead ? drawLead(lead, x, y, side) : []),
        `<circle cx="${x}" cy="${y}" r="5" fill="#e3b120"/>`,
        ...(number ? [text(x - side * 10, y, number, `fill="#e3b120" ${inward}`)] : []),
        text(x - side * (number ? 36 : 12), y, name, `fill="#fff" ${inward}`),
    ]
}

/** Returns the shapes, and where they end. */
function drawComponent(component: Component, top: number): [string[], number] {
    const { kind, name, note = "", usbAt, left, right } = component
    const [x, y] = [(WIDTH - BODY_WIDTH) / 2, top + 56]
    const height = Math.max(left.length, right.length) * PITCH + 32
    const middle = WIDTH / 2
    const rowY = (row: number): number => y + 16 + PITCH / 2 + row * PITCH
    const usbY = usbAt === "top" ? y - 8 : y + height - 12
    const shapes = [
        text(middle, top + 8, name, 'text-anchor="middle" font-size="16" font-weight="bold"'),
        text(middle, top + 28, note, 'text-anchor="middle"'),
        `<rect x="${x}" y="${y}" width="${BODY_WIDTH}" height="${height}" rx="8" fill="${BODIES[kind]}"/>`,
        ...(kind === "chip" ? [`<circle cx="${middle}" cy="${y}" r="11" fill="#fff"/>`] : []),
        ...(usbAt
            ? [
                  `<rect x="${middle - 26}" y="${usbY}" width="52" height="20" rx="3" fill="#c8ccd4"/>`,
                  text(middle, usbY + 10, "USB", 'text-anchor="middle"'),
              ]
            : []),
        ...left.flatMap((pin, row) => drawPin(pin, x, rowY(row), -1)),
        ...right.flatMap((pin, row) => drawPin(pin, x + BODY_WIDTH, rowY(row), 1)),
    ]
    return [shapes, y + height + 30]
}

export function wiringAsSvg({ components }: Wiring): string {
    const legend =
        "An LED's arrow points from its anode, the long leg, to its cathode. Dashed wires are optional."
    const shapes = [text(WIDTH / 2, MARGIN, legend, 'text-anchor="middle" fill="#6a707c"')]
    let top = 2 * MARGIN + 10
    for (const component of components) {
        const [drawn, bottom] = drawComponent(component, top)
        shapes.push(...drawn)
        top = bottom
    }
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${top}" viewBox="0 0 ${WIDTH} ${top}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="#fff"/>
${shapes.join("\n")}
</svg>
`
}
