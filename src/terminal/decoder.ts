import { Key, TAP_BYTE, TAPPED } from "../input/keys"
import {
    CSI_KEYS,
    CYRILLIC_KEYS,
    NUMBERED_KEYS,
    PLAIN_KEYS,
    SS3_KEYS,
    STRING_OPENERS,
} from "./decoder.packed"

enum State {
    Ground,
    /** After CR or LF. The other of the two belongs to the same Enter. */
    LineEnd,
    /** After the first byte of a Cyrillic letter in UTF-8. */
    Cyrillic,
    Escape,
    /** After `ESC [` or `ESC O`, with nothing but numbers so far: it may yet be a key. */
    Parameters,
    /** In a control sequence that cannot be a key. */
    Sequence,
    /** In an escape such as `ESC ( B`. */
    Intermediate,
    /** In a reply such as `ESC ] … BEL`. */
    Text,
    /** Swallowing a known number of bytes. */
    Skip,
    /** After `TAP_BYTE`. */
    Tap,
}

enum Byte {
    Bell = 0x07,
    LineFeed = 0x0a,
    Return = 0x0d,
    Cancel = 0x18,
    Escape = 0x1b,
    Dollar = 0x24,
    Zero = 0x30,
    Nine = 0x39,
    Semicolon = 0x3b,
    At = 0x40,
    M = 0x4d,
    N = 0x4e,
    O = 0x4f,
    Bracket = 0x5b,
    Tilde = 0x7e,
    /** This or the next starts each letter from U+0400. */
    CyrillicLead = 0xd0,
}

/** Longer than one key's bytes take to arrive, and shorter than a second key press. */
const SEQUENCE_MILLIS = 250
const MOUSE_REPORT_BYTES = 3

/**
 * Turns the bytes of one terminal into keys. Given a byte and its time, it returns the key that
 * this completes, or `Key.None`.
 * @see https://vt100.net/emu/dec_ansi_parser
 */
export type KeyDecoder = (byte: number, now: number) => Key

export function createKeyDecoder(): KeyDecoder {
    let state = State.Ground
    let startedAt = 0
    let previous = 0
    let introducer = 0
    /** A sequence's first number, with 100 added once it has ended; or the bytes left to skip. */
    let count = 0

    function feed(byte: number, now: number): Key {
        if (state !== State.Ground) {
            const current = state
            const before = previous
            state = State.Ground
            previous = byte
            if (now - startedAt <= SEQUENCE_MILLIS && byte !== Byte.Escape) {
                if (current > State.Cyrillic) return continueSequence(current, byte, before)
                if (current === State.Cyrillic && byte >> 6 === 2)
                    return CYRILLIC_KEYS[((before & 1) << 6) | (byte & 0x3f)]
                if (before + byte === Byte.Return + Byte.LineFeed || byte === 0)
                    return Key.RestOfEnter
            }
        }
        const key = byte < 0x80 ? PLAIN_KEYS[byte] : Key.None
        if (key !== Key.None) return key
        startedAt = now
        previous = byte
        if (byte === Byte.Escape) state = State.Escape
        else if (byte === TAP_BYTE) state = State.Tap
        else if ((byte & ~1) === Byte.CyrillicLead) state = State.Cyrillic
        else if (byte === Byte.Return || byte === Byte.LineFeed) state = State.LineEnd
        return state === State.LineEnd ? Key.Enter : Key.None
    }

    function continueSequence(current: State, byte: number, before: number): Key {
        if (current === State.Tap) return byte < Key.Count ? TAPPED + byte : Key.None
        if (byte === Byte.Cancel) return Key.None
        if (current === State.Parameters) return parameter(byte, before === Byte.Bracket)
        if (current === State.Skip) count--
        if (current === State.Escape) openSequence(byte)
        else if (
            (current === State.Sequence && byte < Byte.At) ||
            (current === State.Intermediate && byte < Byte.Zero) ||
            (current === State.Text && byte !== Byte.Bell) ||
            (current === State.Skip && count > 0)
        )
            state = current
        return Key.None
    }

    function openSequence(byte: number): void {
        introducer = byte
        count = byte === Byte.N ? 1 : 0
        if (byte === Byte.Bracket || byte === Byte.O) state = State.Parameters
        else if (byte === Byte.N) state = State.Skip
        else if (STRING_OPENERS.indexOf(byte) >= 0) state = State.Text
        else if (byte >= Key.Space && byte < Byte.Zero) state = State.Intermediate
    }

    function parameter(byte: number, followsBracket: boolean): Key {
        if (byte >= Byte.Zero && byte <= Byte.Semicolon) {
            state = State.Parameters
            if (count < 10) count = byte > Byte.Nine ? count + 100 : 10 * count + byte - Byte.Zero
        } else if (followsBracket && (byte === Byte.M || byte === Byte.Bracket)) {
            // An old mouse report; or F1 to F5 on the Linux console, as `ESC [ [ A` and so on.
            count = byte === Byte.M ? MOUSE_REPORT_BYTES : 1
            state = State.Skip
        } else if (byte < Byte.At) {
            // rxvt ends its shifted editing keys with `$`.
            if (byte !== Byte.Dollar) state = State.Sequence
        } else if (byte === Byte.Tilde) return NUMBERED_KEYS[count % 100] ?? Key.None
        else return (introducer === Byte.O ? SS3_KEYS : CSI_KEYS)[byte - Byte.At] ?? Key.None
        return Key.None
    }

    return feed
}
