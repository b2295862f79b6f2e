import { HEARTBEAT_MILLIS } from "../../src/cabinet/protocol"
import { type ClientOptions, KEYS_A_PACKET, LinkClient } from "./client"
import { packetsOf, type Wire } from "./packets"

/** Full packets of keys go this far apart, so that a paste cannot overrun a board. */
const PASTE_MILLIS = 10

export interface SessionOptions extends ClientOptions {
    onFailure: (error: Error) => void
}

/** A link to a cabinet, kept alive in real time. */
export class Session {
    readonly client: LinkClient
    /** Resolves once the firmware has announced itself. */
    readonly found: Promise<void>
    private readonly heartbeat: ReturnType<typeof setInterval>
    private paste: ReturnType<typeof setTimeout> | undefined
    private readonly unsent: Uint8Array[] = []

    constructor(
        private readonly wire: Wire,
        options: SessionOptions,
    ) {
        const client = new LinkClient(frame => wire.send(frame), options)
        this.client = client
        this.heartbeat = setInterval(() => client.heartbeat(), HEARTBEAT_MILLIS)
        this.found = new Promise(resolve => {
            wire.listen(frame => {
                for (const packet of packetsOf(frame)) client.receive(packet)
                if (client.address) resolve()
            }, options.onFailure)
        })
    }

    type(bytes: Uint8Array): void {
        for (let i = 0; i < bytes.length; i += KEYS_A_PACKET) {
            this.unsent.push(bytes.subarray(i, i + KEYS_A_PACKET))
        }
        if (this.paste === undefined) this.sendKeys()
    }

    async close(): Promise<void> {
        clearInterval(this.heartbeat)
        clearTimeout(this.paste)
        this.client.detach()
        await this.wire.close()
    }

    private sendKeys(): void {
        const keys = this.unsent.shift()
        this.paste = undefined
        if (keys === undefined) return
        if (keys.length === KEYS_A_PACKET || this.unsent.length > 0) {
            this.paste = setTimeout(() => this.sendKeys(), PASTE_MILLIS)
        }
        this.client.type(keys)
    }
}
