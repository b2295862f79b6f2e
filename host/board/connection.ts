import { promisify } from "node:util"
import { SerialPort } from "serialport"
import { UserError } from "../errors"
import { Device } from "../link/device"
import { BAUD, type PortOpener, SerialTransport } from "../link/serial"
import { followPort } from "./ports"

/** Puts a failure to open a port into words that say what to do. */
export function explainOpenError(path: string, { message }: Error): UserError {
    // Windows says "Access denied" of a port that is in use.
    if (/busy|lock|temporarily unavailable|access denied/i.test(message)) {
        return new UserError(
            `${path} is busy. Close the program that has it open, such as another qbert or VS Code.`,
        )
    }
    if (/permission denied/i.test(message)) {
        return new UserError(
            `No permission to open ${path}. Join its group (sudo usermod -aG dialout $USER), then log in again.`,
        )
    }
    if (/no such|not found/i.test(message)) {
        return new UserError(
            `No board at ${path}. Check the cable and the name, or leave out --port to search.`,
        )
    }
    return new UserError(`Cannot open ${path} as a serial port (${message}). Check --port.`)
}

/** Linux lowers a rate that the USB bridge cannot reach, and reports no error. */
async function checkBaud(port: SerialPort): Promise<void> {
    if (process.platform !== "linux") return
    const binding = port.port as { getBaudRate(): Promise<{ baudRate: number }> } | undefined
    const { baudRate } = (await binding?.getBaudRate().catch(() => undefined)) ?? {}
    if (baudRate === undefined || baudRate >= BAUD) return
    throw new UserError(
        `${port.path} runs at ${baudRate} baud at most, and the runtime needs ${BAUD}. Linux's driver holds an original CP2102 to that. Use a board with a CP2102N, a CH340 or its own USB, or another operating system.`,
    )
}

/** Opens the port at `path`. If no runtime answers there, the port is left closed. */
export async function connect(path: string): Promise<Device | undefined> {
    const locate = await followPort(path)
    let latest: SerialPort | undefined
    const opener: PortOpener = async (onData, onLost) => {
        const found = latest ? await locate() : path
        const port = new SerialPort({ path: found ?? path, baudRate: BAUD, autoOpen: false })
        await promisify(port.open.bind(port))()
        latest = port
        // An error closes the port, with that error.
        port.on("data", onData).on("error", () => {})
        port.on("close", (error: Error | null) => error && onLost())
        return {
            write: bytes => port.write(bytes),
            async close() {
                // The last frame gets a moment to leave. A board that is not reading must not hold us.
                await new Promise(resolve => setTimeout(resolve, 30))
                await promisify(port.close.bind(port))().catch(() => {})
            },
        }
    }
    const transport = await SerialTransport.open(opener).catch((error: Error) => {
        throw explainOpenError(path, error)
    })
    const device = await Device.find(transport)
    if (device) return device
    await checkBaud(latest as SerialPort).finally(() => transport.close())
    return undefined
}
