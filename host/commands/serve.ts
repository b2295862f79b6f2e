import { createServer, type Socket } from "node:net"
import { setTimeout as sleep } from "node:timers/promises"
import { Key } from "../../src/input/keys"
import { Mode } from "../../src/shell/mode"
import { RELEASE } from "../../src/terminal/screen"
import type { GameListing } from "../catalogue"
import { loadCatalogue } from "../firmware"
import type { CabinetState, StartOptions } from "../link/client"
import { Session } from "../link/session"
import { Animation } from "../terminal/animation"
import { CTRL_C, SPACE } from "../terminal/codes"
import { TerminalOutput } from "../terminal/output"
import { createTelnetFilter } from "../terminal/telnet"
import type { Connection } from "./connect"
import { listenOnLoopback } from "./listen"

/** A client that is this far behind has stopped reading. */
const MOST_UNSENT_BYTES = 1 << 20
/** By this long after a key, even a board that is saving a score has reported its new mode. */
const SETTLE_MILLIS = 200

/** Whether a space closes its client. It does not where it has a use, or may be part of a name. */
export function spaceQuits({ mode, game }: CabinetState, games: GameListing[]): boolean {
    if (mode === Mode.Playing) return !games[game].keys.includes(Key.Space)
    return mode !== Mode.Signing && mode !== Mode.Alarm
}

/** Offers a cabinet as a byte stream, until a signal stops it. All clients share the one game. */
export async function serve(
    { transport, trouble }: Connection,
    port: number,
    options: StartOptions,
): Promise<void> {
    const { art, games } = loadCatalogue()
    const clients = new Set<Socket>()
    // Nothing tells what a client can show, so pictures are in the 256 colours that most can.
    const output = new TerminalOutput(art, broadcast, false)
    const animation = new Animation(output, () => false)
    let typedAt = -Infinity
    let stop!: () => void
    let fail!: (error: Error) => void
    const stopped = new Promise<void>((resolve, reject) => ([stop, fail] = [resolve, reject]))

    function broadcast(bytes: Uint8Array): void {
        for (const client of clients) {
            if (client.writableLength > MOST_UNSENT_BYTES) client.destroy()
            else client.write(bytes)
        }
    }

    function dismiss(client: Socket): void {
        if (!clients.delete(client)) return
        client.end(RELEASE)
        if (clients.size === 0) session.client.detach()
    }

    function type(keys: Uint8Array): void {
        if (keys.length === 0) return
        typedAt = performance.now()
        session.type(keys)
    }

    /**
     * The firmware's own quit would end the game for everyone, so a space that quits is kept from it.
     * What a space means depends on the keys before it, and it waits until they have had their effect.
     */
    async function takeKeys(client: Socket, keys: Uint8Array): Promise<void> {
        let start = 0
        for (const [i, key] of keys.entries()) {
            if (key !== CTRL_C && (key !== SPACE || clients.size === 1)) continue
            type(keys.subarray(start, i))
            start = i
            if (key === SPACE) await sleep(Math.max(0, typedAt + SETTLE_MILLIS - performance.now()))
            if (!clients.has(client)) return
            if (key === CTRL_C || spaceQuits(session.client.state, games)) return dismiss(client)
        }
        type(keys.subarray(start))
    }

    function welcome(client: Socket): void {
        const keysOf = createTelnetFilter(
            bytes => client.write(bytes),
            () => session.client.repaint(),
        )
        clients.add(client)
        session.client.attach()
        // The question may be whether to quit, which is no longer one player's to answer.
        if (clients.size > 1 && session.client.state.mode === Mode.Asking) type(Buffer.from("n"))
        client.on("error", () => client.destroy()).on("close", () => dismiss(client))
        client.on("data", bytes => {
            if (!clients.has(client)) return
            client.pause()
            takeKeys(client, keysOf(bytes)).then(() => client.resume(), fail)
        })
    }

    const session = new Session(transport, {
        ...options,
        onOutput: bytes => output.text(bytes),
        onStage: options.pictures ? bytes => animation.show(bytes) : undefined,
        onLoss: () => output.lose(),
        onChange: ({ mode }) => mode === Mode.Off && clients.forEach(dismiss),
        onFailure: fail,
    })
    trouble.onChange = () => console.error(trouble.text ?? "Scores are being saved again.")
    if (trouble.text) trouble.onChange()
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop)
    try {
        const bound = await listenOnLoopback(createServer({ noDelay: true }, welcome), port)
        console.log(`Serving the game on 127.0.0.1:${bound}. Ctrl-C stops it.`)
        await stopped
    } finally {
        clients.forEach(dismiss)
        await session.leave()
        animation.stop()
    }
}
