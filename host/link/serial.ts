import { encodeFrame, frameDecoder, GREETING, isForPort } from "./framing"
import type { Transport } from "./packets"

/** The classic ESP32's runtime talks at this rate. The other chips' USB ports ignore it. */
export const BAUD = 1_500_000
const CHECK_MILLIS = 250
/** A board announces itself twice a second. */
const SILENCE_MILLIS = 700

/** An open serial port, of Node's or of a browser's. */
export interface Port {
    write(bytes: Uint8Array): void
    close(): Promise<void>
}

/** Opens a port. `onLost` is for one that goes away by itself, as when its cable is pulled. */
export type PortOpener = (onData: (bytes: Uint8Array) => void, onLost: () => void) => Promise<Port>

/**
 * A board's serial port, which is opened again whenever the board comes back.
 * The transports of jacdac-ts are no use here: they choose the port themselves, cannot be closed
 * while connecting, and hang up on a board that is busy erasing its flash.
 */
export class SerialTransport implements Transport {
    /** Gets each line of the board's log. */
    onLog: (line: string) => void = () => {}
    /** Called when the port has gone, and when it is open again. */
    onPlugged: (plugged: boolean) => void = () => {}
    /** How often the port has gone. */
    losses = 0
    isClosed = false
    private readonly listeners = new Set<(frame: Uint8Array) => void>()
    private port: Port | undefined
    private opening: Promise<void> | undefined
    private timer: ReturnType<typeof setInterval> | undefined
    private heardAt = -Infinity

    private constructor(private readonly opener: PortOpener) {}

    /** Rejects if the port cannot be opened now. */
    static async open(opener: PortOpener): Promise<SerialTransport> {
        const transport = new SerialTransport(opener)
        await transport.connect()
        transport.timer = setInterval(() => transport.check(), CHECK_MILLIS)
        return transport
    }

    send(frame: Uint8Array): void {
        this.port?.write(encodeFrame(frame))
    }

    /** Adds a listener, and returns what removes it. */
    listen(onFrame: (frame: Uint8Array) => void): () => void {
        this.listeners.add(onFrame)
        return () => this.listeners.delete(onFrame)
    }

    /** Resolves once another program can open the port. */
    async close(): Promise<void> {
        clearInterval(this.timer)
        this.isClosed = true
        await this.opening
        const { port } = this
        this.port = undefined
        await port?.close()
    }

    private async connect(): Promise<void> {
        const decode = frameDecoder(
            frame => this.receive(frame),
            line => this.onLog(line),
        )
        this.port = await this.opener(decode, () => {
            this.port = undefined
            this.losses++
            this.onPlugged(false)
        })
        this.port.write(GREETING)
    }

    private receive(frame: Uint8Array): void {
        if (isForPort(frame)) return
        this.heardAt = Date.now()
        for (const listener of [...this.listeners]) listener(frame)
    }

    private check(): void {
        if (this.port === undefined) {
            this.opening ??= this.connect()
                .then(() => this.onPlugged(true))
                // It is still away, and the next check tries again.
                .catch(() => {})
                .finally(() => (this.opening = undefined))
        } else if (Date.now() - this.heardAt > SILENCE_MILLIS) this.port.write(GREETING)
    }
}
