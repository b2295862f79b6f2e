// As much of Telnet (RFC 854, 855, 857 and 858) as puts a client into character mode with no echo.
import { CTRL_C } from "./codes"

const [SE, INTERRUPT, SB, WILL, WONT, DO, DONT, IAC] = [240, 244, 250, 251, 252, 253, 254, 255]
const [ECHO, SUPPRESS_GO_AHEAD] = [1, 3]
const OFFER = Uint8Array.of(IAC, WILL, ECHO, IAC, WILL, SUPPRESS_GO_AHEAD)
const [NUL, LF, CR] = [0, 10, 13]

/** What the next byte is. */
type State = "key" | "verb" | "option" | "subnegotiation" | "verb in subnegotiation"

/**
 * Returns what takes Telnet's commands out of a client's bytes. A client is taken for raw, and gets
 * no Telnet bytes, unless it starts with a command or with a whole line that ends as Telnet's do.
 * `onNegotiated` is called when a client that was in line mode may have spoilt its screen.
 */
export function createTelnetFilter(
    reply: (bytes: Uint8Array) => void,
    onNegotiated: () => void,
): (bytes: Uint8Array) => Uint8Array {
    let isTelnet: boolean | undefined
    let state: State = "key"
    let verb = 0
    const answered = new Set<string>()

    /** The answer never changes, so it is given once. A client that asks for ever then costs nothing. */
    function negotiate(option: number): void {
        const request = `${verb} ${option}`
        if (answered.has(request)) return
        answered.add(request)
        if (verb === DO && option === ECHO) onNegotiated()
        else if (verb === DO && option !== SUPPRESS_GO_AHEAD)
            reply(Uint8Array.of(IAC, WONT, option))
        else if (verb === WILL)
            reply(Uint8Array.of(IAC, option === SUPPRESS_GO_AHEAD ? DO : DONT, option))
    }

    function stateAfter(byte: number, keys: number[]): State {
        switch (state) {
            case "key":
                if (byte === IAC) return "verb"
                if (byte !== NUL) keys.push(byte)
                return "key"
            case "verb":
                verb = byte
                if (verb === INTERRUPT) keys.push(CTRL_C)
                if (verb === SB) return "subnegotiation"
                return verb >= WILL && verb <= DONT ? "option" : "key"
            case "option":
                negotiate(byte)
                return "key"
            case "subnegotiation":
                return byte === IAC ? "verb in subnegotiation" : "subnegotiation"
            case "verb in subnegotiation":
                return byte === SE ? "key" : "subnegotiation"
        }
    }

    return bytes => {
        if (isTelnet === undefined) {
            const isLine = bytes.at(-2) === CR && (bytes.at(-1) === LF || bytes.at(-1) === NUL)
            isTelnet = isLine || bytes[0] === IAC
            if (isTelnet) reply(OFFER)
            if (isLine) bytes = bytes.subarray(0, -2)
        }
        if (!isTelnet) return bytes
        const keys: number[] = []
        for (const byte of bytes) state = stateAfter(byte, keys)
        return Uint8Array.from(keys)
    }
}
