import { once } from "node:events"
import { connect } from "node:net"
import { UserError } from "../errors"
import type { Transport } from "./packets"

const DEVTOOLS_PORT = 8082

/**
 * Joins the bus of a running `devs devtools`, where each frame follows a byte with its length.
 * The transport in jacdac-ts for this cannot load as an ES module and never reports a refusal.
 */
export async function connectToDevtools(): Promise<Transport> {
    const socket = connect({ host: "127.0.0.1", port: DEVTOOLS_PORT, noDelay: true })
    await once(socket, "connect").catch(() => {
        throw new UserError(
            `Nothing listens on port ${DEVTOOLS_PORT}. Start "npx devs devtools src/main.ts" first.`,
        )
    })
    return {
        send: frame => socket.write(Uint8Array.of(frame.length, ...frame)),
        listen(onFrame, onFailure) {
            let pending = Buffer.alloc(0)
            socket.on("data", bytes => {
                pending = Buffer.concat([pending, bytes])
                for (; pending.length > pending[0]; pending = pending.subarray(pending[0] + 1)) {
                    onFrame(Uint8Array.from(pending.subarray(1, pending[0] + 1)))
                }
            })
            const stopped = (): void => onFailure(new UserError("devs devtools has stopped."))
            socket.on("error", stopped).on("end", stopped)
        },
        close: () => new Promise(resolve => socket.end(resolve)),
    }
}
