import * as ds from "@devicescript/core"
import type { Link, LinkListener } from "./cabinet"
import { CONTACT_KEY, LAMP_BYTES, LCD_COLUMNS } from "./layout"
import {
    BOX_MARK,
    Command,
    HelloFlag,
    PAYLOAD_BYTES,
    SCREEN_HEADER,
    SILENCE_MILLIS,
} from "./protocol"
import { send, Service } from "./server"

/** A longer packet is sent as a full one, padded with zeros: a tight heap has few large gaps. */
const SHORT_BYTES = 112

/** The link to a computer, over the board's own port: Jacdac packets that carry terminal bytes. */
export interface HostLink extends Link {
    /** Both are sent along with every write. */
    lamps: number
    status: number
    open: boolean
    /** Takes a command from the computer. False if it is none of the link's. */
    command(code: number, payload: Buffer): boolean
    /** Changes part of the box's face, and sends it on if the computer has asked for it. */
    mirrorBox(offset: number, bytes: Buffer | string): void
    /** Call now and then, to notice a computer that left without a goodbye. */
    check(): void
}

export function createHostLink(): HostLink {
    let sequence = 0
    /** The sequence number as of the last heartbeat. */
    let settled = 0
    let heardAt = 0
    let wantsBox = false
    let boxChanges = 0
    const face = Buffer.alloc(SCREEN_HEADER + LAMP_BYTES + 2 * LCD_COLUMNS)
    let shell: LinkListener | undefined
    const report = ds.Serial.spec.lookup("send").response as ds.PacketSpec
    const fullPacket = report.encode(Buffer.alloc(PAYLOAD_BYTES))
    const held = fullPacket.payload
    let filled = SCREEN_HEADER
    const link: HostLink = {
        lamps: 0,
        status: 0,
        open: false,
        listen,
        command,
        write,
        mirrorBox,
        check,
    }

    function listen(listener: LinkListener): void {
        shell = listener
    }

    function command(code: number, payload: Buffer): boolean {
        if (shell === undefined) return false
        if (code === Command.Keys) shell.receive(payload)
        else if (code === Command.Hello) greet(shell, payload)
        else if (code === Command.Goodbye) part()
        else if (code === Command.Contact) shell.press(CONTACT_KEY + 2 * payload[0] + payload[1])
        else return false
        return true
    }

    async function write(bytes: Buffer, length: number, flush: boolean): Promise<void> {
        let left = length
        let start = 0
        while (true) {
            const room = PAYLOAD_BYTES - filled
            held.blitAt(filled, bytes, start, left)
            if (left <= room) break
            filled = PAYLOAD_BYTES
            await sendHeld()
            start += room
            left -= room
        }
        filled += left
        if (flush && filled > SCREEN_HEADER) await sendHeld()
    }

    async function sendHeld(): Promise<void> {
        let packet = fullPacket
        held[0] = sequence = (sequence + 1) & 0xff
        held[1] = link.lamps
        held[2] = link.lamps >> 8
        held[3] = link.status
        if (filled > SHORT_BYTES) held.fillAt(filled, PAYLOAD_BYTES, 0)
        else {
            const payload = Buffer.alloc(filled)
            payload.blitAt(0, held, 0, filled)
            packet = report.encode(payload)
        }
        filled = SCREEN_HEADER
        await send(Service.Link, packet)
    }

    function mirrorBox(offset: number, bytes: Buffer | string): void {
        face.blitAt(SCREEN_HEADER + offset, bytes, 0, bytes.length)
        if (wantsBox) sendBox()
    }

    function check(): void {
        if (ds.millis() - heardAt > SILENCE_MILLIS) part()
    }

    /** Changes made in one run of a fiber, or while the throttle holds one back, share a packet. */
    function sendBox(): void {
        if (boxChanges++ === 0) boxSender.start()
    }

    async function boxSender(): Promise<void> {
        while (boxChanges > 0) {
            boxChanges = 1
            await send(Service.Link, report.encode(face))
            boxChanges--
        }
    }

    function greet(listener: LinkListener, hello: Buffer): void {
        const flags = hello[0]
        heardAt = ds.millis()
        wantsBox = (flags & HelloFlag.Box) !== 0
        if (wantsBox && (flags & HelloFlag.Repaint) !== 0) sendBox()
        if (!link.open) {
            link.open = true
            listener.attach({
                plain: (flags & HelloFlag.Plain) !== 0,
                seed: (flags & HelloFlag.Seeded) !== 0 ? hello.getAt(2, "i32") : undefined,
            })
        } else if ((flags & HelloFlag.Repaint) !== 0) listener.repaint()
        // The computer sees a gap for itself, unless the lost packet was the last.
        else if (hello[1] !== sequence && sequence === settled) listener.repaint()
        settled = sequence
    }

    function part(): void {
        if (!link.open) return
        link.open = wantsBox = false
        shell?.detach()
    }

    face.fillAt(0, SCREEN_HEADER, BOX_MARK)
    return link
}
