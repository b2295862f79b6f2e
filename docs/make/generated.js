// The wiring pictures, which are made from the board files.
import { loadBoard } from "../../dist/boardfile/load.js"
import { wiringAsSvg } from "../../dist/wiring/picture.js"
import { wiringOf } from "../../dist/wiring/wiring.js"

/** The boards that the manual shows. A user's own file in boards/ is none of its business. */
const BOARDS = ["qbert_pico", "bomb_pico", "qbert_esp32", "qbert_esp32c3", "qbert_esp32s3"]

/** The text of each picture, by its path. */
export const generatedFiles = () =>
    Object.fromEntries(
        BOARDS.map(id => [`docs/pictures/${id}.svg`, wiringAsSvg(wiringOf(loadBoard(id)))]),
    )
