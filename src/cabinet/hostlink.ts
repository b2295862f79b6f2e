import * as ds from "@devicescript/core"
import type { Loop } from "../loop/loop"
import {
    canSend,
    countHeartbeat,
    countLongPayload,
    createPacketWait,
    hasHeartbeat,
    packetAllowedAt,
} from "../loop/packets"
import { MOVE_AND_POINTS_WORK, Need, Priority, USB_LONG_SHIFT } from "../loop/tuning"
import { Box, CONTACTS_PER_LINE } from "./boxlayout"
import type { Link, LinkListener } from "./cabinet"
import { createOutbox } from "./outbox"
import { Command, Content, Header, HelloFlag, PAYLOAD_BYTES } from "./protocol"
import { sendPacket, Service } from "./server"

/** A hop fits in this, and this in one USB transfer. Padding it takes less time than making a packet to fit. */
const SHORT_BYTES = 44

/** The link to a computer, over the board's own port: Jacdac packets that carry a terminal's text. */
export interface HostLink {
    readonly link: Link
    /** Takes a command from the computer. */
    readonly command: (code: number, payload: Buffer) => Promise<void>
    /** These two go in the header of the painter's next packet. */
    showLamps(lamps: number): void
    showStatus(mode: number, game: number, situation: number): void
    /** Call now and then, to notice a computer that left without a goodbye. */
    poll(now: number): void
}

/** `build` is the fingerprint that the computer compares with its own. */
export function createHostLink(loop: Loop, box: Box, build: string): HostLink {
    const spec = ds.Serial.spec.lookup("send").response as ds.PacketSpec
    const shortPacket = spec.encode(Buffer.alloc(SHORT_BYTES))
    const message = Buffer.alloc(PAYLOAD_BYTES)
    const outbox = createOutbox(message, Header.Bytes, USB_LONG_SHIFT)
    const wakeBoxSender = loop.job(Priority.SlowScreen, sendBox, createPacketWait())
    let isHeaderUnsent = false
    let boxData = hex``
    /** The sequence number as of the last heartbeat. */
    let settled = 0
    const link: Link = {
        open: false,
        listener: undefined,
        attached: false,
        options: undefined,
        send,
        add: outbox.add,
        readyAt: packetAllowedAt,
        workForMove: () => (canSend(Need.MoveAlone) ? 1 : MOVE_AND_POINTS_WORK),
        priority: Priority.Screen,
        startScene,
    }

    async function command(code: number, payload: Buffer): Promise<void> {
        const { listener } = link
        if (listener === undefined) return
        if (code === Command.Keys) await listener.receive(payload)
        else if (code === Command.Hello) greet(listener, payload)
        else if (code === Command.Goodbye) detach()
        else if (code === Command.Contact) setContact(payload[0], payload[1])
        else if (code === Command.Pad) listener.pad(payload.getAt(0, "u16"))
        else if (code === Command.Leave) listener.leave()
        else if (code === Command.Identify) await sendReport(Content.Build, build)
        else if (code === Command.ForgetScores) listener.forgetScores()
    }

    function startScene(pictures: boolean): void {
        while (outbox.isReady(true)) outbox.next()
        message[Header.Content] = pictures ? Content.Stage : Content.Text
    }

    async function send(flush: boolean): Promise<boolean> {
        if (!outbox.isReady(flush) && !(flush && isHeaderUnsent)) return false
        const length = outbox.length()
        const packet = length > SHORT_BYTES ? spec.encode(Buffer.alloc(length)) : shortPacket
        message[Header.Sequence]++
        message.fillAt(length, SHORT_BYTES, 0)
        packet.payload.blitAt(0, message, 0, PAYLOAD_BYTES)
        isHeaderUnsent = false
        outbox.next()
        await sendPacket(Service.Link, packet)
        if (length > SHORT_BYTES) countLongPayload(length)
        return outbox.isReady(flush)
    }

    function setHeader(place: Header, byte: number): void {
        if (message[place] !== byte) isHeaderUnsent = true
        message[place] = byte
    }

    function showLamps(lamps: number): void {
        setHeader(Header.Lamps, lamps & 0xff)
        setHeader(Header.Lamps + 1, lamps >> 8)
    }

    function showStatus(mode: number, game: number, situation: number): void {
        setHeader(Header.Mode, mode)
        setHeader(Header.Game, game)
        setHeader(Header.Situation, situation)
    }

    async function sendBox(): Promise<boolean> {
        await sendReport(Content.Box, boxData)
        return false
    }

    async function sendReport(content: Content, data: Buffer | string): Promise<void> {
        const payload = Buffer.alloc(1 + data.length)
        payload[Header.Content] = content
        payload.blitAt(1, data, 0, data.length)
        await sendPacket(Service.Link, spec.encode(payload))
    }

    function poll(now: number): void {
        if (!hasHeartbeat(now)) detach()
    }

    function greet(listener: LinkListener, hello: Buffer): void {
        const flags = hello[0]
        const sequence = message[Header.Sequence]
        countHeartbeat()
        if (!link.open) {
            link.open = true
            link.attached = true
            link.options = { flags, seed: hello.getAt(2, "i32"), game: hello[6], level: hello[7] }
            listener.changed()
        } else if ((flags & HelloFlag.Repaint) !== 0) listener.repaint()
        // The computer sees a gap for itself, unless the lost packet was the last.
        else if (hello[1] !== sequence && sequence === settled) listener.repaint()
        settled = sequence
        if ((flags & HelloFlag.Box) === 0) box.watched = false
        else if (!box.watched || (flags & HelloFlag.Repaint) !== 0) repaintBox()
    }

    function repaintBox(): void {
        box.watched = true
        box.repaints++
        if (box.onChange !== undefined) box.onChange()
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
        link.open = false
        link.attached = false
        link.options = undefined
        box.watched = false
        // The finger that was on a page's button has gone with the page.
        if (!box.wired) box.contacts.fill(0)
        link.listener?.pad(0)
        link.listener?.changed()
    }

    box.showOnPage = data => {
        boxData = data
        wakeBoxSender()
    }
    return { link, command, showLamps, showStatus, poll }
}
