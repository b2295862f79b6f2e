import { once } from "node:events"
import { type AddressInfo, createServer, type Server, type Socket } from "node:net"
import { UserError } from "../errors"
import type { Transport } from "../link/packets"
import { Session } from "../link/session"

/** A client that is this far behind has stopped reading. */
const MOST_UNSENT_BYTES = 1 << 20

export async function listenOnLoopback(server: Server, port: number): Promise<number> {
    await once(server.listen(port, "127.0.0.1"), "listening").catch(
        ({ code }: NodeJS.ErrnoException) => {
            throw new UserError(
                `Cannot listen on port ${port} (${code === "EADDRINUSE" ? "it is in use" : code}). Choose another.`,
            )
        },
    )
    return (server.address() as AddressInfo).port
}

/** Offers a cabinet as a raw byte stream. All clients share the one game. Ends only by failing. */
export function serve(
    transport: Transport,
    port: number,
    seed: number | undefined,
): Promise<never> {
    return new Promise((_, fail) => {
        const clients = new Set<Socket>()
        const session = new Session(transport, {
            seed,
            onOutput: bytes => {
                for (const client of clients) {
                    if (client.writableLength > MOST_UNSENT_BYTES) client.destroy()
                    else client.write(bytes)
                }
            },
            onFailure: fail,
        })
        const server = createServer({ noDelay: true }, client => {
            clients.add(client)
            session.client.attach()
            client.on("data", keys => session.type(keys))
            client.on("error", () => client.destroy())
            client.on("close", () => {
                clients.delete(client)
                if (clients.size === 0) session.client.detach()
            })
        })
        listenOnLoopback(server, port).then(
            bound => console.log(`Serving a raw stream on 127.0.0.1:${bound}. Ctrl-C stops it.`),
            fail,
        )
    })
}
