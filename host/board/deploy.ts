import {
    ControlReg,
    DeviceScriptManagerCmd,
    DeviceScriptManagerReg,
    JD_SERVICE_INDEX_PIPE,
    jdpack,
    PIPE_CLOSE_MASK,
    PIPE_COUNTER_MASK,
    PIPE_PORT_SHIFT,
} from "jacdac-ts"
import { createHash } from "node:crypto"
import { UserError } from "../errors"
import { type Device, NoAnswer } from "../link/device"

/** Where the bytecode's header has its version: patch as u16, minor, major. */
const VERSION_OFFSET = 8
const ATTEMPTS = 3
/** The most that fits in a packet and is a multiple of 32, as the runtime wants. */
const CHUNK_BYTES = 224
const SECTOR_BYTES = 4096
/** The board is silent while it erases, and datasheets allow each sector this long. */
const ERASE_MILLIS = 400
/** The runtime may also compact its settings first. */
const SPARE_SECTORS = 8

const readManager = (device: Device, register: DeviceScriptManagerReg): Promise<Uint8Array> =>
    device.read(device.manager.service, register)

/** The `devName` of the board file that the runtime was flashed with. */
export async function boardName(device: Device): Promise<string> {
    return new TextDecoder().decode(await device.read(0, ControlReg.DeviceDescription))
}

export async function canRun(device: Device, bytecode: Uint8Array): Promise<boolean> {
    const [, , minor, major] = await readManager(device, DeviceScriptManagerReg.RuntimeVersion)
    const [, , neededMinor, neededMajor] = bytecode.subarray(VERSION_OFFSET)
    return major === neededMajor && minor >= neededMinor
}

export async function hasProgram(device: Device): Promise<boolean> {
    return (await readManager(device, DeviceScriptManagerReg.ProgramSize)).some(Boolean)
}

async function send(
    device: Device,
    bytecode: Uint8Array,
    onProgress: (part: number) => void,
): Promise<void> {
    onProgress(0)
    const reply = await device.call(
        device.manager,
        DeviceScriptManagerCmd.DeployBytecode,
        jdpack("u32", [bytecode.length]),
        (bytecode.length / SECTOR_BYTES + SPARE_SECTORS) * ERASE_MILLIS,
    )
    const [port] = reply.jdunpack<number[]>("u16")
    const pipe = { device: device.id, service: JD_SERVICE_INDEX_PIPE }
    let count = 0
    const nextCode = (): number => (port << PIPE_PORT_SHIFT) | (count++ & PIPE_COUNTER_MASK)
    for (let start = 0; start < bytecode.length; start += CHUNK_BYTES) {
        await device.deliver(pipe, nextCode(), bytecode.subarray(start, start + CHUNK_BYTES))
        onProgress(start / bytecode.length)
    }
    await device.deliver(pipe, nextCode() | PIPE_CLOSE_MASK, new Uint8Array())
}

/** Replaces the board's program and leaves it stopped. The board's settings are not touched. */
export async function deploy(
    device: Device,
    bytecode: Uint8Array,
    onProgress: (part: number) => void,
): Promise<void> {
    const wanted = createHash("sha256").update(bytecode).digest()
    for (let attempt = 0; attempt <= ATTEMPTS; attempt++) {
        try {
            await stop(device)
            const present = await readManager(device, DeviceScriptManagerReg.ProgramSha256)
            if (wanted.equals(present)) return onProgress(1)
            if (attempt < ATTEMPTS) await send(device, bytecode, onProgress)
        } catch (error) {
            if (!(error instanceof NoAnswer)) throw error
        }
    }
    throw new UserError("The program did not reach the board. Check the cable and try again.")
}

export async function stop(device: Device): Promise<void> {
    await device.setFlag(DeviceScriptManagerReg.Autostart, false)
    await device.setFlag(DeviceScriptManagerReg.Running, false)
}

/** Starts the board's program, now and after every reset. */
export async function start(device: Device): Promise<void> {
    // A program that changes the board's configuration resets it, before it can acknowledge.
    await device.setFlag(DeviceScriptManagerReg.Autostart, true).catch(() => {})
}

/** Shows one line of progress, in steps of ten percent. */
export function progressLine(label: string): (part: number) => void {
    let shown = -1
    return part => {
        const step = Math.floor(part * 10)
        if (step <= shown) return
        process.stdout.write(`${shown < 0 ? label : ""} ${step * 10}%${step === 10 ? "\n" : ""}`)
        shown = step
    }
}
