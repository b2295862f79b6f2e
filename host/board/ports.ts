import { SerialPort } from "serialport"
import { UserError } from "../errors"

/** Raspberry Pi, Espressif, and the CP210x, CH340 and FTDI bridges of ESP32 boards. */
const VENDORS = ["2e8a", "303a", "10c4", "1a86", "0403"]

/** The serial ports that may have a board on them. */
export async function likelyPorts(): Promise<string[]> {
    // On Linux the list comes from udevadm, which a container may lack.
    const ports = (await SerialPort.list().catch(() => [])) as { path: string; vendorId?: string }[]
    return ports
        .filter(port => VENDORS.includes(port.vendorId?.toLowerCase() ?? ""))
        .map(port => port.path)
}

export function choosePort(paths: string[]): string {
    if (paths.length === 1) return paths[0]
    throw new UserError(
        paths.length === 0
            ? "No board found. Plug one in with a data cable and run qbert flash, or name it with --port PATH."
            : `Several boards found: ${paths.join(", ")}. Choose one with --port PATH.`,
    )
}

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
