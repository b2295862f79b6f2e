/** A printable key is its lower-case ASCII code. These are the others. */
export enum Key {
    None = 0,
    Backspace = 8,
    Tab = 9,
    Repaint = 12,
    Enter = 13,
    Space = 32,
    Up = 128,
    Down = 129,
    Right = 130,
    Left = 131,
}

enum State {
    Ground,
    AfterReturn,
    Escape,
    /** After `ESC [` or `ESC O`, with nothing but modifiers so far: it may yet be an arrow. */
    Parameters,
    /** In a control sequence that cannot be an arrow. */
    Sequence,
    /** In an escape such as `ESC ( B`. */
    Intermediate,
    /** In a reply such as `ESC ] … BEL`. */
    Text,
    /** Swallowing a known number of bytes. */
    Skip,
}

enum Ascii {
    Bell = 0x07,
    LineFeed = 0x0a,
    Cancel = 0x18,
    Escape = 0x1b,
    Dollar = 0x24,
    Zero = 0x30,
    Semicolon = 0x3b,
    At = 0x40,
    A = 0x41,
    D = 0x44,
    M = 0x4d,
    N = 0x4e,
    O = 0x4f,
    Z = 0x5a,
    Bracket = 0x5b,
    Delete = 0x7f,
}

/** Longer than the gaps inside one key's bytes, shorter than a second key press. */
const SEQUENCE_TIMEOUT = 250
const LOWER_CASE = 0x20
const MOUSE_REPORT_BYTES = 3
/** What follows ESC to open a string: `P`, `X`, `]`, `^` and `_`. */
const TEXT_OPENERS = hex`50 58 5d 5e 5f`

/** Turns the bytes of one terminal into keys. See https://vt100.net/emu/dec_ansi_parser */
export interface KeyDecoder {
    /** The key that `byte`, arriving at `now` ms, completes; else `Key.None`. */
    feed(byte: number, now: number): number
}

export function createKeyDecoder(): KeyDecoder {
    let current = State.Ground
    let lastByteAt = 0
    /** Bytes seen in `Parameters`, or bytes left in `Skip`. */
    let count = 0

    function feed(byte: number, now: number): number {
        if (current !== State.Ground) {
            const state = current
            current = State.Ground
            if (state === State.AfterReturn) {
                if (byte === Ascii.LineFeed) return Key.None
            } else if (now - lastByteAt <= SEQUENCE_TIMEOUT) {
                lastByteAt = now
                return continueSequence(state, byte)
            }
        }
        if (byte > Ascii.Z) {
            if (byte < Ascii.Delete) return byte
            return byte === Ascii.Delete ? Key.Backspace : Key.None
        }
        if (byte >= Key.Space) return byte >= Ascii.A ? byte | LOWER_CASE : byte
        return control(byte, now)
    }

    function control(byte: number, now: number): number {
        if (byte === Ascii.Escape) {
            current = State.Escape
            lastByteAt = now
            return Key.None
        }
        if (byte === Key.Enter) current = State.AfterReturn
        if (byte === Key.Enter || byte === Ascii.LineFeed) return Key.Enter
        return byte === Key.Backspace || byte === Key.Tab || byte === Key.Repaint ? byte : Key.None
    }

    function continueSequence(state: State, byte: number): number {
        if (byte === Ascii.Escape) current = State.Escape
        else if (byte === Ascii.Cancel) current = State.Ground
        else if (state === State.Parameters) return parameter(byte)
        else if (state === State.Escape) openSequence(byte)
        else if (state === State.Sequence) {
            if (byte < Ascii.At) current = state
        } else if (state === State.Intermediate) {
            if (byte < Ascii.Zero) current = state
        } else if (state === State.Text) {
            if (byte !== Ascii.Bell) current = state
        } else skip(count - 1)
        return Key.None
    }

    function openSequence(byte: number): void {
        // Only `ESC [` has the two oddities that `parameter` looks for in its first byte.
        count = byte === Ascii.Bracket ? 0 : 1
        if (byte === Ascii.Bracket || byte === Ascii.O) current = State.Parameters
        else if (byte === Ascii.N) skip(1)
        else if (TEXT_OPENERS.indexOf(byte) >= 0) current = State.Text
        else if (byte >= Key.Space && byte < Ascii.Zero) current = State.Intermediate
    }

    function parameter(byte: number): number {
        if (byte >= Ascii.A && byte <= Ascii.D) return Key.Up + byte - Ascii.A
        const first = count === 0
        count = 1
        if (byte >= Ascii.Zero && byte <= Ascii.Semicolon) current = State.Parameters
        else if (first && byte === Ascii.M) skip(MOUSE_REPORT_BYTES)
        // The Linux console sends F1 to F5 as `ESC [ [ A` to `ESC [ [ E`.
        else if (first && byte === Ascii.Bracket) skip(1)
        // rxvt ends its shifted editing keys with `$`.
        else if (byte < Ascii.At && byte !== Ascii.Dollar) current = State.Sequence
        return Key.None
    }

    function skip(bytes: number): void {
        count = bytes
        if (bytes > 0) current = State.Skip
    }

    return { feed }
}
