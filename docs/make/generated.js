// The parts of the docs that are made from the firmware and the board files.
import { loadBoard } from "../../dist/boardfile/load.js"
import { wiringAsSvg } from "../../dist/wiring/picture.js"
import { wiringOf } from "../../dist/wiring/wiring.js"
import { startGame } from "../../test/support/cabinet.js"
import { playUntil } from "../../test/support/qbert-bot.js"
import { look, survey } from "../../test/support/qbert.js"
import { drawScreen } from "./picture.js"

/** The boards that the manual shows. A user's own file in boards/ is none of its business. */
const BOARDS = ["qbert_pico", "bomb_pico", "qbert_esp32", "qbert_esp32c3", "qbert_esp32s3"]

async function gamePicture() {
    const board = await startGame("g", { seed: 5 })
    const squares = survey(board.screen)
    await playUntil(board, squares, () => {
        const { enemies, left, q } = look(board.screen, squares)
        return q && enemies.length === 3 && left > 8 && left < 15
    })
    return drawScreen(board.screen)
}

/** The text of each generated file, by its path. */
export async function generatedFiles() {
    return {
        "docs/pictures/qbert.svg": await gamePicture(),
        ...Object.fromEntries(
            BOARDS.map(id => [`docs/pictures/${id}.svg`, wiringAsSvg(wiringOf(loadBoard(id)))]),
        ),
    }
}
