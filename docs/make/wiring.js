import { escapeXml } from "./picture.js"

const [WIDTH, PITCH, GAP, TOP] = [640, 20, 12, 44]
/** Where the board ends, and where the parts begin. */
const [BOARD, PART] = [150, 310]
const COLOURS = ["#c8323c", "#d06010", "#1f8a3c", "#2848b8", "#a83cb4", "#168898"]

const text = (x, y, words, style = "") =>
    `<text x="${x}" y="${y + 4}" ${style}>${escapeXml(words)}</text>`

function drawWire({ pin, terminal, resistor }, y, colour) {
    const middle = (BOARD + PART) / 2
    return [
        `<path d="M${BOARD} ${y}H${PART}" stroke="${colour}" stroke-width="2"/>`,
        `<circle cx="${BOARD}" cy="${y}" r="4" fill="#e3b120"/>`,
        text(BOARD - 12, y, `GPIO ${pin}`, 'fill="#fff" text-anchor="end"'),
        text(PART + 8, y, terminal),
        ...(resistor
            ? [
                  `<rect x="${middle - 26}" y="${y - 8}" width="52" height="16" rx="3" fill="#f2dfb4" stroke="#8a7040"/>`,
                  text(middle, y, resistor, 'text-anchor="middle"'),
              ]
            : []),
    ]
}

/** A board's wiring as an SVG picture: the board on the left, and its parts on the right. */
export function drawWiring(name, parts) {
    let top = TOP
    const shapes = parts.flatMap(({ name, ties, wires }, i) => {
        const [y, height] = [top, Math.max(wires.length, 2) * PITCH]
        const firstWire = y + (height - (wires.length - 1) * PITCH) / 2
        top += height + GAP
        return [
            `<rect x="${PART}" y="${y}" width="${WIDTH - PART - 10}" height="${height}" rx="6" fill="#eceae2" stroke="#8a90a0"/>`,
            text(WIDTH - 20, y + height / 2 - 8, name, 'text-anchor="end" font-weight="bold"'),
            text(WIDTH - 20, y + height / 2 + 8, ties, 'text-anchor="end"'),
            ...wires.flatMap((wire, n) =>
                drawWire(wire, firstWire + n * PITCH, COLOURS[i % COLOURS.length]),
            ),
        ]
    })
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${top}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="#fff"/>
<rect x="10" y="10" width="${BOARD - 10}" height="${top - 20}" rx="8" fill="#17683a"/>
${text((BOARD + 10) / 2, 28, name, 'fill="#fff" text-anchor="middle" font-weight="bold"')}
${shapes.join("\n")}
</svg>
`
}
