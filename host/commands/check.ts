import { writeFileSync } from "node:fs"
import { loadBoard } from "../boardfile/load"
import { UserError } from "../errors"
import { wiringAsSvg } from "../wiring/picture"
import { wiringAsText } from "../wiring/text"
import { wiringOf } from "../wiring/wiring"

export function check(idOrPath: string, picture: string | undefined): void {
    const board = loadBoard(idOrPath)
    const wiring = wiringOf(board)
    console.log(`${board.id} is a good board file for the ${board.chip.name}.\n`)
    console.log(wiringAsText(wiring))
    if (picture === undefined) return
    if (wiring.components.length === 0) return console.log("\nThere is nothing to draw either.")
    try {
        writeFileSync(picture, wiringAsSvg(wiring))
    } catch (error) {
        throw new UserError(`Cannot write the picture: ${(error as Error).message}`)
    }
    console.log(`\nDrew ${picture}`)
}
