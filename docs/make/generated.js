// The parts of the docs that are made from the firmware and the board files.
import { readFileSync } from "node:fs"
import { format, resolveConfig } from "prettier"
import { boardIds } from "../../dist/board/boards.js"
import { startGame } from "../../test/support/cabinet.js"
import { playUntil } from "../../test/support/qbert-bot.js"
import { look, survey } from "../../test/support/qbert.js"
import { partsOf } from "./parts.js"
import { drawScreen } from "./picture.js"
import { drawWiring } from "./wiring.js"

const HARDWARE = "docs/hardware.md"
const MARK = "<!-- `npm run docs` writes the rest of this page from the board files. -->"

async function gamePicture() {
    const board = await startGame("g", { seed: 5 })
    const squares = survey(board.screen)
    await playUntil(board, squares, () => {
        const { enemies, left, q } = look(board.screen, squares)
        return q && enemies.length === 3 && left > 8 && left < 15
    })
    return drawScreen(board.screen)
}

function boardSection(id, file) {
    const rows = partsOf(file).flatMap(({ name, wires }) =>
        wires.map(
            ({ pin, label, terminal, resistor = "" }) =>
                `| ${pin} | \`${label}\` | ${name}: ${terminal} | ${resistor} |`,
        ),
    )
    return `### \`${id}\`

${file.$description ?? ""}

![The wiring of ${id}](pictures/${id}.svg)

| GPIO | In the board file | Goes to | Through |
|--:|---|---|---|
${rows.join("\n")}
`
}

/** The text of each generated file, by its path. */
export async function generatedFiles() {
    const boards = boardIds()
        .toSorted((a, b) => Number(b === "qbert_pico") - Number(a === "qbert_pico"))
        .map(id => [id, JSON.parse(readFileSync(`boards/${id}.board.json`, "utf8"))])
    const [written] = readFileSync(HARDWARE, "utf8").split(MARK)
    const page = [written + MARK, ...boards.map(board => boardSection(...board))].join("\n\n")
    return {
        [HARDWARE]: await format(page, { ...(await resolveConfig(HARDWARE)), filepath: HARDWARE }),
        "docs/pictures/qbert.svg": await gamePicture(),
        ...Object.fromEntries(
            boards.map(([id, file]) => [
                `docs/pictures/${id}.svg`,
                drawWiring(file.devName, partsOf(file)),
            ]),
        ),
    }
}
