import { escapeXml } from "../../dist/wiring/picture.js"
import { THEME } from "../../host/web/theme.ts"

const NAMES = ["Black", "Red", "Green", "Yellow", "Blue", "Magenta", "Cyan", "White"]
const PAPERS = NAMES.map(name => THEME[name.toLowerCase()])
const INKS = NAMES.map(name => THEME[`bright${name}`])
const [WIDTH, HEIGHT, MARGIN] = [9, 18, 12]

/** Splits a row of cells into runs with the same `field`. */
function runs(row, field) {
    const found = []
    row.forEach((cell, column) => {
        if (found.at(-1)?.colour !== cell[field])
            found.push({ colour: cell[field], column, text: "" })
        found.at(-1).text += cell.char
    })
    return found
}

/** A terminal's screen as an SVG picture. */
export function drawScreen(screen) {
    const shapes = screen.cells.flatMap((row, line) => {
        const y = MARGIN + line * HEIGHT
        const x = column => MARGIN + column * WIDTH
        const papers = runs(row, "paper")
            .filter(({ colour }) => colour > 0)
            .map(
                run =>
                    `<rect x="${x(run.column)}" y="${y}" width="${run.text.length * WIDTH}" height="${HEIGHT}" fill="${PAPERS[run.colour]}"/>`,
            )
        const inks = runs(row, "ink")
            .filter(({ text }) => text.trim())
            .map(({ colour, column, text }) => {
                const xs = [...text].map((_, i) => x(column + i)).join(" ")
                return `<text x="${xs}" y="${y + 14}" fill="${INKS.at(colour)}">${escapeXml(text)}</text>`
            })
        return [...papers, ...inks]
    })
    const [width, height] = [80 * WIDTH + 2 * MARGIN, 24 * HEIGHT + 2 * MARGIN]
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" font-weight="bold" shape-rendering="crispEdges" >
<style>text { white-space: pre }</style>
<rect width="100%" height="100%" rx="8" fill="${PAPERS[0]}"/>
${shapes.join("\n")}
</svg>
`
}
