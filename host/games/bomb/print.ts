import { type Block, SECTIONS, TITLE } from "./manual"

function blockAsText(block: Block): string {
    if (typeof block === "string") return block.replace(/(.{1,76})(?: |$)/g, "$1\n").trimEnd()
    if ("steps" in block)
        return [`${block.label}:`, ...block.steps.map(step => `  ${step}`)].join("\n")
    const rows = block.rows.filter(row => row.length > 0)
    const width = (column: number): number =>
        Math.max(...rows.map(row => row.at(column)?.length ?? 0))
    return rows
        .map(row => `  ${row.map((cell, i) => cell.padEnd(width(i))).join("  ")}`.trimEnd())
        .join("\n")
}

export function manualAsText(): string {
    const heading = (title: string, rule: string): string =>
        `${title}\n${rule.repeat(title.length)}`
    const sections = SECTIONS.flatMap(({ title, blocks }) => [
        heading(title, "-"),
        ...blocks.map(blockAsText),
    ])
    return `${[heading(TITLE, "="), ...sections].join("\n\n")}\n`
}

const tag = (name: string, text: string): string =>
    `<${name}>${text.replace(/[&<>]/g, char => `&#${char.charCodeAt(0)};`)}</${name}>`

function blockAsHtml(block: Block): string {
    if (typeof block === "string") return tag("p", block)
    if ("steps" in block)
        return `<div>${tag("h3", block.label)}<ul>${block.steps.map(it => tag("li", it)).join("")}</ul></div>`
    const rows = block.rows.map((row, i) =>
        row.map(cell => tag(i === 0 ? "th" : "td", cell)).join(""),
    )
    return `<table>${rows
        .filter(Boolean)
        .map(row => `<tr>${row}</tr>`)
        .join("")}</table>`
}

export function manualAsHtml(): string {
    const sections = SECTIONS.map(
        ({ title, blocks }) =>
            `<section>${tag("h2", title)}${blocks.map(blockAsHtml).join("\n")}</section>`,
    )
    return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
${tag("title", TITLE)}
<style>
body { font: 11pt/1.4 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem; color: #000; background: #fff }
h1 { border-block: 4px double; padding: .4rem 0; text-align: center; text-transform: uppercase; letter-spacing: .1em }
h2 { border-bottom: 2px solid }
h3 { margin: .4rem 0 0; font-size: 1em }
section { break-inside: avoid }
section > div { display: inline-block; width: 22.5rem; max-width: 100%; vertical-align: top }
ul { margin: .2rem 0; padding-left: 1.2rem }
table { border-collapse: collapse; width: 100%; margin: .6rem 0 }
th, td { border: 1px solid; padding: .2rem .4rem; text-align: left }
td { font-family: ui-monospace, monospace }
@media (max-width: 30rem) { body { margin: 0; padding: 0 .5rem } h1 { font-size: 1.3rem } th, td { padding: .15rem; font-size: 13px } }
@page { margin: 15mm }
@media print { body { margin: 0; font-size: 10pt } section > div { width: 49% } }
</style>
${tag("h1", TITLE)}
${sections.join("\n")}
</html>
`
}
