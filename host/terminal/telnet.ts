// As much of Telnet (RFC 854, 857 and 858) as puts a client into character mode with no echo.
import { CTRL_C } from "./codes"

const [SE, INTERRUPT, SB, WILL, WONT, DO, DONT, IAC] = [240, 244, 250, 251, 252, 253, 254, 255]
const [ECHO, SUPPRESS_GO_AHEAD] = [1, 3]
const OFFER = Uint8Array.of(IAC, WILL, ECHO, IAC, WILL, SUPPRESS_GO_AHEAD)
const [NUL, LF, CR] = [0, 10, 13]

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
    /** The command that is being read, from its IAC on. */
    let command: number[] = []

    function readCommand(byte: number, keys: number[]): void {
        const [, verb, option] = (command = [
            ...command.slice(0, 2),
            ...command.slice(2).slice(-1),
            byte,
        ])
        if (verb === SB && !(command.at(-2) === IAC && byte === SE)) return
        if (verb >= WILL && verb <= DONT && command.length < 3) return
        command = []
        if (verb === INTERRUPT) keys.push(CTRL_C)
        if (verb === DO && option === ECHO) onNegotiated()
        else if (verb === DO && option !== SUPPRESS_GO_AHEAD)
            reply(Uint8Array.of(IAC, WONT, option))
        else if (verb === WILL)
            reply(Uint8Array.of(IAC, option === SUPPRESS_GO_AHEAD ? DO : DONT, option))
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
        for (const byte of bytes) {
            if (command.length > 0) readCommand(byte, keys)
            else if (byte === IAC) command = [IAC]
            else if (byte !== NUL) keys.push(byte)
        }
        return Uint8Array.from(keys)
    }
}
