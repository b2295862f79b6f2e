import type { Key } from "../input/keys"
import { Action } from "./actions.packed"
import { INITIALS } from "./table"

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
const LETTER_A = 0x61

/** The initials after an action. A stick turns the last letter, and pushing it right adds another. */
export function editInitials(letters: string, action: Action, key: Key): string {
    const allButLast = letters.slice(0, Math.max(0, letters.length - 1))
    if (action === Action.Erase) return allButLast
    if (action === Action.Letter) return (letters + ALPHABET[key - LETTER_A]).slice(0, INITIALS)
    if (action === Action.Another) return `${letters}A`.slice(0, INITIALS)
    if (action !== Action.Higher && action !== Action.Lower) return letters
    if (letters === "") return "A"
    const step = action === Action.Higher ? 1 : ALPHABET.length - 1
    return allButLast + ALPHABET[(ALPHABET.indexOf(letters.slice(-1)) + step) % ALPHABET.length]
}
