import type { Game } from "../games/game"
import { Key } from "../terminal/keys"
import { at, centred, Ink, Paper, Screen, View } from "../terminal/screen"
import type { Keepsakes } from "./keepsakes"
import { ENTRY, INITIALS, initialsAt, scoreAt, TOP_TEN } from "./records"

const FIRST_ROW = 9
const COLUMN_WIDTH = 19
const ROWS_A_PIECE = 5
const LETTER_A = 0x61
const LETTER_Z = 0x7a
const LOWER_CASE = 0x20

/** The initials that a player is typing. */
export interface Signature {
    letters: string
    /** True once they are confirmed. Enter with no letter typed keeps the old ones. */
    type(key: number): boolean
}

export function createSignature(): Signature {
    const signature: Signature = { letters: "", type }

    function type(key: number): boolean {
        const length = signature.letters.length
        if (key === Key.Backspace)
            signature.letters = signature.letters.slice(0, Math.max(0, length - 1))
        else if (key >= LETTER_A && key <= LETTER_Z && length < INITIALS) {
            signature.letters += String.fromCharCode(key - LOWER_CASE)
        }
        return key === Key.Enter && length % INITIALS === 0
    }

    return signature
}

/** Every game's top ten, side by side, starting with `first`, in which one `rank` may stand out. */
export function createScoreboard(
    screen: Screen,
    games: Game[],
    keepsakes: Keepsakes,
    first: number,
    markedRank: number,
    signature: Signature | undefined,
): View {
    let shownLetters: string | undefined

    function scenery(piece: number): boolean {
        const place = piece >> 1
        if (place === games.length) {
            screen.put(at(4, 29), Ink.Yellow, centred("HIGH SCORES", 23))
            return false
        }
        const game = (first + place) % games.length
        const table = keepsakes.table(game)
        const column = 3 + place * COLUMN_WIDTH
        const start = (piece & 1) * ROWS_A_PIECE
        if (start === 0) {
            screen.put(
                at(FIRST_ROW - 2, column),
                Ink.White | Paper.Blue,
                centred(games[game].name, COLUMN_WIDTH - 2),
            )
        }
        for (let rank = start; rank < start + ROWS_A_PIECE; rank++) {
            const marked = place === 0 && rank === markedRank
            const entry =
                rank * ENTRY < table.length
                    ? `${initialsAt(table, rank)}  ${scoreAt(table, rank)}`
                    : "-"
            const number = `${marked ? ">" : " "}${rank + 1 < TOP_TEN ? " " : ""}${rank + 1}.`
            screen.put(
                at(FIRST_ROW + rank, column),
                marked ? Ink.Yellow : Ink.White,
                `${number} ${entry}`,
            )
        }
        return true
    }

    function update(): boolean {
        const letters = signature?.letters
        if (letters === undefined || letters === shownLetters) return true
        shownLetters = letters
        const text = letters === "" ? keepsakes.initials : `${letters}__`.slice(0, INITIALS)
        screen.put(at(FIRST_ROW + markedRank, 8), Ink.White | Paper.Red, text)
        return true
    }

    return { scenery, update }
}
