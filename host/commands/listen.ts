import { once } from "node:events"
import type { AddressInfo, Server } from "node:net"
import { UserError } from "../errors"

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
