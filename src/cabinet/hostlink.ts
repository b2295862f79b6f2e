import * as ds from "@devicescript/core"
import type { Box, Link, LinkListener } from "./cabinet"
import {
    Command,
    CONTACTS_PER_LINE,
    Content,
    Header,
    HelloFlag,
    PAYLOAD_BYTES,
    SILENCE_MILLIS,
} from "./protocol"
import { canSend, sendPacket, Service } from "./server"

/** A hop fits in this, and this in one USB transfer. Padding it takes less time than making a packet to fit. */
const SHORT_BYTES = 44
/** A move gets a packet of its own only if that leaves three: for the rest of it, a note and a tick. */
const ROOMY = 4

/** The link to a computer, over the board's own port: Jacdac packets that carry a terminal's text. */
export interface HostLink extends Link {
    /** The `Header` that goes with all that is sent. */
    readonly header: Buffer
    /** Takes a command from the computer. */
    command(code: number, payload: Buffer): Promise<void>
    /** Sends something that is not for the screen. */
    sendReport(content: Content, data: Buffer | string): Promise<void>
    /** Call now and then, to notice a computer that left without a goodbye. */
    poll(): void
}

/** `build` is the fingerprint that the computer compares with its own. */
export function createHostLink(box: Box, build: string): HostLink {
    const spec = ds.Serial.spec.lookup("send").response as ds.PacketSpec
    const shortPacket = spec.encode(Buffer.alloc(SHORT_BYTES))
    const held = Buffer.alloc(PAYLOAD_BYTES)
    let filled: number = Header.Bytes
    /** The sequence number as of the last heartbeat. */
    let settled = 0
    let heardAt = 0
    const link: HostLink = {
        send,
        open: false,
        listener: undefined,
        attached: false,
        options: undefined,
        hasRoom: () => canSend(ROOMY),
        header: held,
        command,
        startScene,
        sendReport,
        poll,
    }

    async function command(code: number, payload: Buffer): Promise<void> {
        const listener = link.listener
        if (listener === undefined) return
        if (code === Command.Keys) await listener.receive(payload)
        else if (code === Command.Hello) greet(listener, payload)
        else if (code === Command.Goodbye) detach()
        else if (code === Command.Contact) setContact(payload[0], payload[1])
        else if (code === Command.Pad) listener.pad(payload[0] | (payload[1] << 8))
        else if (code === Command.Leave) listener.leave()
        else if (code === Command.Identify) await sendReport(Content.Build, build)
    }

    function startScene(pictures: boolean): void {
        filled = Header.Bytes
        held[Header.Content] = pictures ? Content.Stage : Content.Text
    }

    async function send(text: string, flush: boolean): Promise<void> {
        const length = text.byteLength
        held.blitAt(filled, text, 0, length)
        filled += length
        while (filled > PAYLOAD_BYTES) {
            const rest = filled - PAYLOAD_BYTES
            await sendHeld()
            held.blitAt(filled, text, length - rest, rest)
            filled += rest
        }
        if (flush && filled > Header.Bytes) await sendHeld()
    }

    async function sendHeld(): Promise<void> {
        let packet = shortPacket
        if (filled > SHORT_BYTES)
            packet = spec.encode(Buffer.alloc(Math.min(filled, PAYLOAD_BYTES)))
        held[Header.Sequence]++
        held.fillAt(filled, SHORT_BYTES, 0)
        packet.payload.blitAt(0, held, 0, PAYLOAD_BYTES)
        filled = Header.Bytes
        await sendPacket(Service.Link, packet)
    }

    async function sendReport(content: Content, data: Buffer | string): Promise<void> {
        const payload = Buffer.alloc(1 + data.length)
        payload[Header.Content] = content
        payload.blitAt(1, data, 0, data.length)
        await sendPacket(Service.Link, spec.encode(payload))
    }

    function poll(): void {
        if (ds.millis() - heardAt > SILENCE_MILLIS) detach()
    }

    function greet(listener: LinkListener, hello: Buffer): void {
        const flags = hello[0]
        const sequence = held[Header.Sequence]
        heardAt = ds.millis()
        if (!link.open) {
            link.open = link.attached = true
            link.options = { flags, seed: hello.getAt(2, "i32"), game: hello[6], level: hello[7] }
            listener.changed()
        } else if ((flags & HelloFlag.Repaint) !== 0) listener.repaint()
        // The computer sees a gap for itself, unless the lost packet was the last.
        else if (hello[1] !== sequence && sequence === settled) listener.repaint()
        settled = sequence
        box.watched = (flags & HelloFlag.Box) !== 0
        if ((flags & HelloFlag.Repaint) !== 0 && box.onChange !== undefined) box.onChange()
    }

    function setContact(contact: number, closed: number): void {
        const line = Math.idiv(contact, CONTACTS_PER_LINE)
        const sense = contact % CONTACTS_PER_LINE
        if (line >= box.contacts.length) return
        box.contacts[line] = (box.contacts[line] & ~(1 << sense)) | (closed << sense)
        if (box.onChange !== undefined) box.onChange()
    }

    function detach(): void {
        if (!link.open) return
        link.open = link.attached = box.watched = false
        link.options = undefined
        // The finger that was on a page's button has gone with the page.
        for (let line = 0; line < box.contacts.length && !box.wired; line++) box.contacts[line] = 0
        link.listener?.pad(0)
        link.listener?.changed()
    }

    return link
}
