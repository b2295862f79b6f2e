import { Key } from "../input/keys"

/** A table with a key at each of the codes given, and `Key.None` elsewhere. */
function byCode(
    size: number,
    keys: Record<string, Key | string>,
    codeOf: (name: string) => number,
): Uint8Array {
    const table = new Uint8Array(size)
    for (const [name, key] of Object.entries(keys))
        table[codeOf(name)] = typeof key === "string" ? key.charCodeAt(0) : key
    return table
}

const ascii = (char: string): number => char.charCodeAt(0)
/** A sequence ends in a byte from `@` on, and its tables count from there. */
const fromAt = (char: string): number => ascii(char) - ascii("@")
const pairs = (from: string, to: string): Record<string, string> =>
    Object.fromEntries([...from].map((char, i) => [char, to[i]]))
const printable = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i))

/** By byte. Capitals count as small letters. */
export const PLAIN_KEYS = byCode(
    128,
    {
        ...pairs(printable, printable.toLowerCase()),
        "\b": Key.Backspace,
        "\x7f": Key.Backspace,
        "\t": Key.Tab,
        "\f": Key.Repaint,
    },
    ascii,
)

/** With NumLock off, the keypad's corners are Home, Page Up, End and Page Down. */
const [HOME, PAGE_UP, END, PAGE_DOWN] = "7913"
const CURSOR_KEYS = { A: Key.Up, B: Key.Down, C: Key.Right, D: Key.Left, H: HOME, F: END }

/** By the last byte of `ESC [ …`. */
export const CSI_KEYS = byCode(32, { ...CURSOR_KEYS, Z: Key.BackTab }, fromAt)

/** By the last byte of `ESC O …`, which a keypad sends in application mode. */
export const SS3_KEYS = byCode(
    64,
    { ...CURSOR_KEYS, ...pairs("pqrstuvwxy", "0123456789"), M: Key.Enter },
    fromAt,
)

/** By the number in `ESC [ number ~`. */
export const NUMBERED_KEYS = byCode(
    9,
    { 1: HOME, 7: HOME, 4: END, 8: END, 5: PAGE_UP, 6: PAGE_DOWN },
    Number,
)

const RUSSIAN = "йцукенгшщзфывапролдячсмить"
const QWERTY = "qwertyuiopasdfghjklzxcvbnm"

/** By code point from U+0400: the Latin letter that is on the same key. */
export const CYRILLIC_KEYS = byCode(
    128,
    pairs(RUSSIAN + RUSSIAN.toUpperCase(), QWERTY + QWERTY),
    char => ascii(char) - 0x400,
)

/** What follows ESC to open a string, such as a terminal's reply. */
export const STRING_OPENERS = new TextEncoder().encode("PX]^_")
