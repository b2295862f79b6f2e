import * as ds from "@devicescript/core"
import { Server, startServer } from "@devicescript/server"
import type { Link, LinkListener } from "./cabinet"
import {
    Command,
    HEARTBEAT_MILLIS,
    HelloFlag,
    SCREEN_BYTES,
    SCREEN_HEADER,
    SILENCE_MILLIS,
} from "./protocol"

/** The two hooks of the VM that `@devicescript/server` is built on. */
type ServerHooks = typeof ds & {
    _onServerPacket: (packet: ds.Packet) => Promise<void>
    _serverSend(serviceIndex: number, packet: ds.Packet): Promise<void>
}

/** The link to a computer, over the board's own port: Jacdac packets that carry terminal bytes. */
export class HostLink implements Link {
    readonly burst = SCREEN_BYTES
    /** Sent along with every write. */
    lamps = 0
    private attached = false
    private sequence = 0
    private sentAt = 0
    private heardAt = 0
    private listener: LinkListener | undefined
    private readonly server = new Server(ds.Serial.spec)
    private readonly report = ds.Serial.spec.lookup("send").response as ds.PacketSpec

    constructor() {
        startServer(this.server, { roleName: "terminal" })
    }

    /** Takes the link's commands ahead of the library, which would spend a packet on each reply. */
    listen(listener: LinkListener): void {
        const self = this
        const index = this.server.serviceIndex
        const others = (ds as ServerHooks)._onServerPacket
        this.listener = listener
        ;(ds as ServerHooks)._onServerPacket = async packet => {
            const command = packet.serviceIndex === index ? packet.serviceCommand : 0
            if (command === Command.Keys) listener.receive(packet.payload)
            else if (command === Command.Hello) self.greet(listener, packet.payload)
            else if (command === Command.Goodbye) self.part()
            else await others(packet)
        }
    }

    isOpen(): boolean {
        return this.attached
    }

    async write(bytes: Buffer, length: number): Promise<number> {
        if (length > SCREEN_BYTES) length = SCREEN_BYTES
        const payload = Buffer.alloc(SCREEN_HEADER + length)
        payload[0] = this.sequence = (this.sequence + 1) & 0xff
        payload[1] = this.lamps
        payload[2] = this.lamps >> 8
        payload.blitAt(SCREEN_HEADER, bytes, 0, length)
        this.sentAt = ds.millis()
        await (ds as ServerHooks)._serverSend(this.server.serviceIndex, this.report.encode(payload))
        return length
    }

    /** Call now and then, to notice a computer that left without a goodbye. */
    check(): void {
        if (ds.millis() - this.heardAt > SILENCE_MILLIS) this.part()
    }

    private greet(listener: LinkListener, hello: Buffer): void {
        const flags = hello[0]
        this.heardAt = ds.millis()
        if (!this.attached) {
            this.attached = true
            listener.attach({
                plain: (flags & HelloFlag.Plain) !== 0,
                seed: (flags & HelloFlag.Seeded) !== 0 ? hello.getAt(2, "i32") : undefined,
            })
        } else if ((flags & HelloFlag.Repaint) !== 0) listener.repaint()
        // The computer sees a gap for itself, unless the lost packet was the last.
        else if (hello[1] !== this.sequence && this.heardAt - this.sentAt > HEARTBEAT_MILLIS) {
            listener.repaint()
        }
    }

    private part(): void {
        if (!this.attached) return
        this.attached = false
        this.listener?.detach()
    }
}
