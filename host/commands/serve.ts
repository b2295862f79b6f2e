import { createServer, type Socket } from "node:net"
import { Mode } from "../../src/shell/mode"
import { RELEASE } from "../../src/terminal/screen"
import { loadCatalogue } from "../firmware"
import type { CabinetState, StartOptions } from "../link/client"
import { Session } from "../link/session"
import { CTRL_C, SPACE } from "../terminal/codes"
import { createTelnetFilter } from "../terminal/telnet"
import type { Connection } from "./connect"
import { listenOnLoopback } from "./listen"

/** A client that is this far behind has stopped reading. */
const MOST_UNSENT_BYTES = 1 << 20

function spaceQuits({ mode, game }: CabinetState): boolean {
    const isGameKey = loadCatalogue().games[game].buttons.some(({ keys }) => keys === " ")
    return mode !== Mode.Signing && !(mode === Mode.Playing && isGameKey)
}

/** Offers a cabinet as a byte stream, until a signal stops it. All clients share the one game. */
export async function serve(
    { transport, trouble }: Connection,
    port: number,
    options: StartOptions,
): Promise<void> {
    const clients = new Set<Socket>()
    let stop!: () => void
    let fail!: (error: Error) => void
    const stopped = new Promise<void>((resolve, reject) => ([stop, fail] = [resolve, reject]))

    function dismiss(client: Socket): void {
        if (!clients.delete(client)) return
        client.end(RELEASE)
        if (clients.size === 0) session.client.detach()
    }

    function welcome(client: Socket): void {
        const keysOf = createTelnetFilter(
            bytes => client.write(bytes),
            () => session.client.repaint(),
        )
        clients.add(client)
        session.client.attach()
        // The question may be whether to quit, which is no longer one player's to answer.
        if (clients.size > 1 && session.client.state.mode === Mode.Asking)
            session.type(Buffer.from("n"))
        client.on("error", () => client.destroy()).on("close", () => dismiss(client))
        client.on("data", bytes => {
            if (!clients.has(client)) return
            const keys = keysOf(bytes)
            // The firmware's own quit would end the game for everyone.
            const isShared = clients.size > 1 && spaceQuits(session.client.state)
            const end = keys.findIndex(key => key === CTRL_C || (key === SPACE && isShared))
            session.type(end < 0 ? keys : keys.subarray(0, end))
            if (end >= 0) dismiss(client)
        })
    }

    const session = new Session(transport, {
        ...options,
        onOutput: bytes => {
            for (const client of clients) {
                if (client.writableLength > MOST_UNSENT_BYTES) client.destroy()
                else client.write(bytes)
            }
        },
        onChange: ({ mode }) => mode === Mode.Off && clients.forEach(dismiss),
        onFailure: fail,
    })
    trouble.onChange = () => console.error(trouble.text ?? "Scores are being saved again.")
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop)
    try {
        const bound = await listenOnLoopback(createServer({ noDelay: true }, welcome), port)
        console.log(`Serving the game on 127.0.0.1:${bound}. Ctrl-C stops it.`)
        await stopped
    } finally {
        clients.forEach(dismiss)
        await session.leave()
    }
}
