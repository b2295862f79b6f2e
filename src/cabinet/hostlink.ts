import * as ds from "@devicescript/core"
import { Server, startServer } from "@devicescript/server"
import type { Link, LinkListener } from "./cabinet"
import { CONTACT_KEY, LAMP_BYTES, LCD_COLUMNS } from "./layout"
import {
    BOX_MARK,
    Command,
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
    open = false
    private sequence = 0
    /** The sequence number as of the last heartbeat. */
    private settled = 0
    private heardAt = 0
    private wantsBox = false
    private boxChanges = 0
    private readonly face = Buffer.alloc(SCREEN_HEADER + LAMP_BYTES + 2 * LCD_COLUMNS)
    private listener: LinkListener | undefined
    private readonly server = new Server(ds.Serial.spec)
    private readonly report = ds.Serial.spec.lookup("send").response as ds.PacketSpec

    constructor() {
        this.face.fillAt(0, SCREEN_HEADER, BOX_MARK)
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
            else if (command === Command.Contact)
                listener.press(CONTACT_KEY + 2 * packet.payload[0] + packet.payload[1])
            else await others(packet)
        }
    }

    async write(text: string, length: number): Promise<number> {
        if (length > SCREEN_BYTES) length = SCREEN_BYTES
        const payload = Buffer.alloc(SCREEN_HEADER + length)
        payload[0] = this.sequence = (this.sequence + 1) & 0xff
        payload[1] = this.lamps
        payload[2] = this.lamps >> 8
        payload.blitAt(SCREEN_HEADER, text, 0, length)
        await (ds as ServerHooks)._serverSend(this.server.serviceIndex, this.report.encode(payload))
        return length
    }

    /** Changes part of the box's face, and sends it on if the computer has asked for it. */
    mirrorBox(offset: number, bytes: Buffer | string): void {
        this.face.blitAt(SCREEN_HEADER + offset, bytes, 0, bytes.length)
        if (this.wantsBox) this.sendBox()
    }

    /** Call now and then, to notice a computer that left without a goodbye. */
    check(): void {
        if (ds.millis() - this.heardAt > SILENCE_MILLIS) this.part()
    }

    /** Changes made in one run of a fiber, or while the throttle holds one back, share a packet. */
    private sendBox(): void {
        if (this.boxChanges++ === 0) this.boxSender.start()
    }

    private async boxSender(): Promise<void> {
        while (this.boxChanges > 0) {
            this.boxChanges = 1
            await (ds as ServerHooks)._serverSend(
                this.server.serviceIndex,
                this.report.encode(this.face),
            )
            this.boxChanges--
        }
    }

    private greet(listener: LinkListener, hello: Buffer): void {
        const flags = hello[0]
        this.heardAt = ds.millis()
        this.wantsBox = (flags & HelloFlag.Box) !== 0
        if (this.wantsBox && (flags & HelloFlag.Repaint) !== 0) this.sendBox()
        if (!this.open) {
            this.open = true
            listener.attach({
                plain: (flags & HelloFlag.Plain) !== 0,
                seed: (flags & HelloFlag.Seeded) !== 0 ? hello.getAt(2, "i32") : undefined,
            })
        } else if ((flags & HelloFlag.Repaint) !== 0) listener.repaint()
        // The computer sees a gap for itself, unless the lost packet was the last.
        else if (hello[1] !== this.sequence && this.sequence === this.settled) listener.repaint()
        this.settled = this.sequence
    }

    private part(): void {
        if (!this.open) return
        this.open = this.wantsBox = false
        this.listener?.detach()
    }
}
