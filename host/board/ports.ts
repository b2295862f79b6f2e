// Finds the serial port that a board is on. Nothing here opens one.
import { SerialPort } from "serialport"
import { UserError } from "../errors"
import { type Usb, USB_IDS } from "../link/usb"

interface Candidate {
    readonly path: string
    readonly usb: Usb
}

/** The package's own type for this cannot be resolved from an ES module. */
interface PortInfo {
    path: string
    vendorId?: string
    productId?: string
}

async function candidates(): Promise<Candidate[]> {
    // On Linux the list comes from udevadm, which a container may lack.
    const ports = await SerialPort.list().catch(() => [])
    return ports.flatMap(({ path, vendorId, productId }: PortInfo) => {
        const ids = `${vendorId}:${productId}`.toLowerCase()
        const kinds = Object.keys(USB_IDS) as Usb[]
        const usb = kinds.find(kind => USB_IDS[kind].some(id => ids.startsWith(id)))
        return usb ? [{ path, usb }] : []
    })
}

/** The ports of one kind. Without a kind, those of boards with their own USB, or else bridges. */
export async function candidatePorts(usb?: Usb): Promise<string[]> {
    const all = await candidates()
    const native = all.filter(port => port.usb !== "bridge")
    const best = usb ? all.filter(port => port.usb === usb) : native.length > 0 ? native : all
    return best.map(port => port.path)
}

export function onlyPort(paths: string[]): string {
    if (paths.length === 1) return paths[0]
    throw new UserError(
        paths.length === 0
            ? "No board found. Plug one in with a data cable and run qbert flash, or name it with --port PATH."
            : `Several boards found: ${paths.join(", ")}. Choose one with --port PATH.`,
    )
}

/**
 * Returns what tells where a board is now, since it may come back from a reset under another name.
 * Its port is the one that it had, at `path`, or else one of its kind that has appeared since.
 */
export async function followPort(
    path: string | undefined,
    usb?: Usb,
): Promise<() => Promise<string | undefined>> {
    const before = await candidates()
    const kind = usb ?? before.find(port => port.path === path)?.usb
    return async () => {
        const paths = kind ? await candidatePorts(kind) : []
        if (path !== undefined && paths.includes(path)) return path
        return paths.find(found => !before.some(port => port.path === found)) ?? path
    }
}
