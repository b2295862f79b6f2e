import { HEARTBEAT_MILLIS } from "../../src/cabinet/protocol"
import { type ClientOptions, KEYS_PER_PACKET, LinkClient } from "./client"
import { packetsOf, type Transport } from "./packets"

/** Full packets of keys go this far apart, so that a paste cannot overrun a board. */
const PASTE_MILLIS = 10
/** At most 1,024 bytes of a paste wait. The rest is dropped, so that the keys are not locked for long. */
const MOST_UNSENT_PACKETS = 1024 / KEYS_PER_PACKET
/** A terminal hands a long paste over in pieces, closer together than this. */
const PASTE_GAP_MILLIS = 50
/** The firmware announces itself every second beat. */
const PATIENCE_BEATS = 6
/** A board that was silent for this long may have been reset, and its packets' numbers prove nothing. */
const ABSENCE_BEATS = 4

export interface SessionOptions extends ClientOptions {
    onFailure: (error: Error) => void
    /** Called when the firmware has been silent for a while. Its return brings a repaint. */
    onSilence?: () => void
}

/** A link to a cabinet, kept alive in real time. */
export class Session {
    readonly client: LinkClient
    private readonly heartbeat: ReturnType<typeof setInterval>
    private paste: ReturnType<typeof setTimeout> | undefined
    private readonly unsent: Uint8Array[] = []
    private dropUntil = 0

    constructor(
        private readonly transport: Transport,
        options: SessionOptions,
    ) {
        const client = new LinkClient(frame => transport.send(frame), options)
        this.client = client
        let silentBeats = 0
        this.heartbeat = setInterval(() => {
            client.heartbeat()
            silentBeats++
            if (silentBeats === PATIENCE_BEATS) options.onSilence?.()
        }, HEARTBEAT_MILLIS)
        transport.listen(frame => {
            for (const packet of packetsOf(frame)) {
                client.receive(packet)
                if (packet.isCommand || packet.deviceIdentifier !== client.address?.device) continue
                const returned = silentBeats >= ABSENCE_BEATS
                silentBeats = 0
                if (returned) client.repaint()
            }
        }, options.onFailure)
    }

    type(bytes: Uint8Array): void {
        for (let i = 0; i < bytes.length; i += KEYS_PER_PACKET) {
            const now = performance.now()
            if (this.unsent.length >= MOST_UNSENT_PACKETS || now < this.dropUntil) {
                this.dropUntil = now + PASTE_GAP_MILLIS
                break
            }
            this.unsent.push(bytes.subarray(i, i + KEYS_PER_PACKET))
        }
        if (this.paste === undefined) this.sendKeys()
    }

    /** Closes for good, so that a game that is on enters its score. */
    async leave(): Promise<void> {
        this.client.leave()
        await this.close()
    }

    async close(): Promise<void> {
        clearInterval(this.heartbeat)
        clearTimeout(this.paste)
        this.client.detach()
        await this.transport.close()
    }

    private sendKeys(): void {
        const keys = this.unsent.shift()
        this.paste = undefined
        if (keys === undefined) return
        if (keys.length === KEYS_PER_PACKET || this.unsent.length > 0) {
            this.paste = setTimeout(() => this.sendKeys(), PASTE_MILLIS)
        }
        this.client.type(keys)
    }
}
