// Jacdac's framing on a USB serial port, for the tests' end of the cable.
import { crc, SRV_USB_BRIDGE, UsbBridgeCmd, UsbBridgeQByte as Quote } from "jacdac-ts"

export function encodeFrame(frame) {
    const quoted = [...frame].flatMap(byte =>
        byte === Quote.Magic ? [byte, Quote.LiteralMagic] : byte,
    )
    return Uint8Array.of(Quote.Magic, Quote.FrameStart, ...quoted, Quote.Magic, Quote.FrameEnd)
}

/** Returns a function that takes a stream's bytes and hands on its frames and the text between. */
export function frameDecoder(onFrame, onText = () => {}) {
    let frame
    let quoting = false
    return bytes => {
        for (const byte of bytes) {
            const quoted = quoting
            quoting = byte === Quote.Magic
            if (quoting) continue
            if (!quoted) frame ? frame.push(byte) : onText(String.fromCharCode(byte))
            else if (byte === Quote.LiteralMagic) frame?.push(Quote.Magic)
            else if (byte === Quote.FrameStart) frame = []
            else if (byte === Quote.FrameEnd && frame) {
                const whole = Uint8Array.from(frame)
                frame = undefined
                onFrame(whole)
            }
        }
    }
}

export const isForBridge = frame => Buffer.from(frame).readUInt32LE(4) === SRV_USB_BRIDGE

/** A board's port stays silent until it has had this. */
export function enablePacketsFrame() {
    const frame = Buffer.from([0, 0, 4, 5, 0, 0, 0, 0, 0xaa, 0xaa, 0xaa, 0xaa, 0, 0x3d, 0, 0])
    frame.writeUInt32LE(SRV_USB_BRIDGE, 4)
    frame.writeUInt16LE(UsbBridgeCmd.EnablePackets, 14)
    frame.writeUInt16LE(crc(frame.subarray(2)), 0)
    return frame
}
