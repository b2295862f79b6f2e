// How Jacdac frames travel on a board's serial port: each is quoted between two marks, and the
// runtime's log is the text between frames.
import { crc, SRV_USB_BRIDGE, UsbBridgeCmd, UsbBridgeQByte as Quote } from "jacdac-ts"

const HEADER_BYTES = 12

export function encodeFrame(frame: Uint8Array): Uint8Array {
    const quoted = [...frame].flatMap(byte =>
        byte === Quote.Magic ? [byte, Quote.LiteralMagic] : byte,
    )
    return Uint8Array.of(Quote.Magic, Quote.FrameStart, ...quoted, Quote.Magic, Quote.FrameEnd)
}

/** Returns what takes a port's bytes, and hands on each undamaged frame and each line of text. */
export function frameDecoder(
    onFrame: (frame: Uint8Array) => void,
    onLine: (line: string) => void = () => {},
): (bytes: Uint8Array) => void {
    let frame: number[] | undefined
    let line = ""
    let quoted = false

    function takeText(byte: number): void {
        if (byte !== 0x0a) return void (line += String.fromCharCode(byte))
        onLine(line.trimEnd())
        line = ""
    }

    function takeQuoted(byte: number): void {
        if (byte === Quote.LiteralMagic) frame?.push(Quote.Magic)
        else if (byte === Quote.FrameStart) frame = []
        else if (byte === Quote.FrameEnd && frame) {
            const whole = Uint8Array.from(frame.slice(0, HEADER_BYTES + frame[2]))
            frame = undefined
            if (crc(whole.subarray(2)) === whole[0] + (whole[1] << 8)) onFrame(whole)
        }
    }

    return bytes => {
        for (const byte of bytes) {
            if (byte === Quote.Magic) quoted = true
            else if (quoted) {
                quoted = false
                takeQuoted(byte)
            } else if (frame) frame.push(byte)
            else takeText(byte)
        }
    }
}

/** Whether a frame is to or from the port itself, and not a device behind it. */
export function isForPort(frame: Uint8Array): boolean {
    return new DataView(frame.buffer, frame.byteOffset).getUint32(4, true) === SRV_USB_BRIDGE
}

function portCommand(command: UsbBridgeCmd): Uint8Array {
    // A command of four bytes, broadcast to every service of the port's class.
    const frame = Uint8Array.of(0, 0, 4, 5, 0, 0, 0, 0, 0xaa, 0xaa, 0xaa, 0xaa, 0, 0x3d, 0, 0)
    const view = new DataView(frame.buffer)
    view.setUint32(4, SRV_USB_BRIDGE, true)
    view.setUint16(14, command, true)
    view.setUint16(0, crc(frame.subarray(2)), true)
    return encodeFrame(frame)
}

/** After each reset, a board sends neither frames nor its log until it has had these bytes. */
export const GREETING = Uint8Array.of(
    ...portCommand(UsbBridgeCmd.EnablePackets),
    ...portCommand(UsbBridgeCmd.EnableLog),
)
