import { createNodeWebSerialTransport, type JDBus, type JDService } from "jacdac-ts"
import { setTimeout as sleep } from "node:timers/promises"
import { SerialPort } from "serialport"
import { busWire, createBus } from "../link/bus"
import type { Wire } from "../link/packets"
import { choosePort, explainOpenError, likelyPorts } from "./ports"

const RECONNECT_MILLIS = 300

/** A board on a serial port, which is opened again whenever the board comes back. */
export class Connection {
    readonly bus: JDBus
    readonly wire: Wire
    /** Gets each line of the board's log. */
    onLog: (line: string) => void = () => {}
    private onOpen: (error: Error | null) => void = () => {}
    private reconnect: NodeJS.Timeout | undefined

    private constructor(
        readonly path: string,
        named: boolean,
    ) {
        const opened = (error: Error | null): void => this.onOpen(error)
        // jacdac-ts opens the first port in the list and keeps errors to itself.
        class ChosenPort extends SerialPort {
            static override list = async (): ReturnType<typeof SerialPort.list> => {
                // A board may come back under another name.
                const paths = named ? [] : await likelyPorts()
                return [{ path: paths.length === 1 ? paths[0] : path, vendorId: "2e8a" }] as never
            }

            constructor(options: { path: string; baudRate: number }, done: typeof opened) {
                super(options, error => {
                    opened(error)
                    done(error)
                })
            }
        }
        // jacdac-ts talks to the console, which would write over the game. The board's log is in it.
        console.warn = console.error = () => {}
        console.debug = (line: unknown) => {
            if (typeof line === "string" && line.startsWith("DEV: ")) this.onLog(line.slice(5))
        }
        this.bus = createBus(createNodeWebSerialTransport(ChosenPort))
        this.wire = { ...busWire(this.bus), close: () => this.close() }
    }

    /** Opens the port at `path`, or else that of the only board in sight. */
    static async open(path: string | undefined): Promise<Connection> {
        const connection = new Connection(
            path ?? choosePort(await likelyPorts()),
            path !== undefined,
        )
        const error = await new Promise<Error | null>(resolve => {
            connection.onOpen = resolve
            void connection.bus.connect(true)
        })
        if (error) {
            await connection.close()
            throw explainOpenError(connection.path, error)
        }
        connection.reconnect = setInterval(() => {
            if (connection.bus.transports[0].disconnected) void connection.bus.connect(true)
        }, RECONNECT_MILLIS)
        return connection
    }

    /** The first service of this class, if one shows within `millis`. */
    async service(serviceClass: number, millis: number): Promise<JDService | undefined> {
        const deadline = Date.now() + millis
        for (; ; await sleep(20)) {
            const service = this.bus.services({ serviceClass }).at(0)
            if (service ?? Date.now() >= deadline) return service
        }
    }

    async close(): Promise<void> {
        clearInterval(this.reconnect)
        // Lets the last frame out.
        await sleep(30)
        await this.bus.dispose()
    }
}
