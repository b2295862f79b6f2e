import { createNodeWebSerialTransport } from "jacdac-ts"
import { SerialPort } from "serialport"
import { BusWire } from "../link/bus"
import { choosePort, explainOpenError, likelyPorts } from "./ports"

type Opened = (error: Error | null) => void

/** A board on a serial port, which is opened again whenever the board comes back. */
export class Connection extends BusWire {
    /** Gets each line of the board's log. */
    onLog: (line: string) => void = () => {}

    private constructor(
        readonly path: string,
        named: boolean,
        opened: Opened,
    ) {
        // jacdac-ts opens the first port in the list and keeps errors to itself.
        class ChosenPort extends SerialPort {
            static override list = async (): ReturnType<typeof SerialPort.list> => {
                // A board may come back under another name.
                const paths = named ? [] : await likelyPorts()
                return [{ path: paths.length === 1 ? paths[0] : path, vendorId: "2e8a" }] as never
            }

            constructor(options: { path: string; baudRate: number }, done: Opened) {
                super(options, error => {
                    opened(error)
                    done(error)
                })
            }
        }
        super(createNodeWebSerialTransport(ChosenPort))
        // jacdac-ts talks to the console, which would write over the game. The board's log is in it.
        console.warn = console.error = () => {}
        console.debug = (line: unknown) => {
            if (typeof line === "string" && line.startsWith("DEV: ")) this.onLog(line.slice(5))
        }
    }

    /** Opens the port at `path`, or else that of the only board in sight. */
    static async open(path: string | undefined): Promise<Connection> {
        const chosen = path ?? choosePort(await likelyPorts())
        const [connection, error] = await new Promise<[Connection, Error | null]>(resolve => {
            const opening: Connection = new Connection(chosen, path !== undefined, error =>
                resolve([opening, error]),
            )
            void opening.transport.connect(true)
        })
        if (error) {
            await connection.close()
            throw explainOpenError(chosen, error)
        }
        connection.keepConnected()
        return connection
    }
}
