// Reaches a board through Web Serial.
import { LINK_SERVICE } from "../../src/cabinet/protocol"
import { UserError } from "../errors"
import { ANSWER_MILLIS, Device, firstPacket } from "../link/device"
import { identify, OTHER_RELEASE, UNPLUGGED } from "../link/identify"
import { announced } from "../link/packets"
import { BAUD, type PortOpener, SerialTransport } from "../link/serial"
import { USB_IDS } from "../link/usb"

export const hasWebSerial = (): boolean => "serial" in navigator

/** A board that is plugged in again is a new port, which the browser grants if it knows it. */
async function successorOf(port: SerialPort, others: SerialPort[]): Promise<SerialPort> {
    const { usbVendorId } = port.getInfo()
    const granted = await navigator.serial.getPorts()
    const isSuccessor = (it: SerialPort): boolean =>
        !others.includes(it) && it.getInfo().usbVendorId === usbVendorId
    return granted.includes(port) ? port : (granted.find(isSuccessor) ?? port)
}

function opener(chosen: SerialPort, others: SerialPort[]): PortOpener {
    return async (onData, onLost) => {
        const port = await successorOf(chosen, others)
        await port.open({ baudRate: BAUD, bufferSize: 1 << 15 })
        const writer = (port.writable as WritableStream<Uint8Array>).getWriter()
        const closing = new AbortController()
        const closed = (port.readable as ReadableStream<Uint8Array>)
            .pipeTo(new WritableStream({ write: onData }), { signal: closing.signal })
            .catch(() => {})
            .then(async () => {
                writer.releaseLock()
                await port.close().catch(() => {})
                if (!closing.signal.aborted) onLost()
            })
        return {
            write: bytes => void writer.write(bytes).catch(() => {}),
            close() {
                closing.abort()
                return closed
            },
        }
    }
}

/** Resolves with the id of the board, if it runs this build. Rejects with words for the player. */
async function greet(transport: SerialTransport, build: string): Promise<string> {
    const { losses } = transport
    const [runtime, link, game] = [
        Device.find(transport),
        firstPacket(transport, ANSWER_MILLIS, it => announced(it, LINK_SERVICE)),
        identify(transport, build.length),
    ]
    const identity = await game
    if (identity?.build === build) return identity.device
    if (!identity && transport.losses > losses) throw new UserError(UNPLUGGED)
    if (await link) throw new UserError(OTHER_RELEASE)
    throw new UserError(
        (await runtime)
            ? "The board runs DeviceScript, but not this game. Run qbert flash --board ID."
            : "The board does not answer. Choose another port, or put the game on it with qbert flash.",
    )
}

/** What becomes of a board once it is connected. */
export interface BoardListener {
    unplugged(): void
    /** The same board is back, with the same game. */
    returned(): void
    /** The port is back, with something else behind it. */
    replaced(reason: string): void
}

function watchCable(
    transport: SerialTransport,
    build: string,
    device: string,
    listener: BoardListener,
): void {
    async function greetAgain(): Promise<void> {
        const { losses } = transport
        const reason = await greet(transport, build).then(
            found => (found === device ? undefined : "Another board is on that port."),
            (error: Error) => error.message,
        )
        if (transport.isClosed || transport.losses > losses) return
        if (reason === undefined) listener.returned()
        else listener.replaced(reason)
    }
    transport.onPlugged = plugged => (plugged ? void greetAgain() : listener.unplugged())
}

/** Asks which port the board is on, every time. Rejects with words for the player. */
export async function connectBoard(
    build: string,
    listener: BoardListener,
): Promise<SerialTransport> {
    const filters = Object.values(USB_IDS).flatMap(ids =>
        ids.map(id => ({ usbVendorId: parseInt(id, 16) })),
    )
    const port = await navigator.serial.requestPort({ filters }).catch(() => {
        throw new UserError("No port was chosen.")
    })
    const others = await navigator.serial.getPorts()
    const transport = await SerialTransport.open(opener(port, others)).catch(() => {
        throw new UserError("That port cannot be opened. Close any other program that uses it.")
    })
    try {
        watchCable(transport, build, await greet(transport, build), listener)
        return transport
    } catch (error) {
        await transport.close()
        throw error
    }
}
