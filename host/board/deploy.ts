import {
    CMD_GET_REG,
    ControlReg,
    DeviceScriptManagerCmd,
    DeviceScriptManagerReg,
    type JDService,
    OutPipe,
    Packet,
} from "jacdac-ts"
import { createHash } from "node:crypto"
import { UserError } from "../errors"
import type { Board } from "./boards"

/** Where the bytecode's header has its version: patch as u16, minor, major. */
const VERSION_OFFSET = 8
const ANSWER_MILLIS = 5000
const ATTEMPTS = 3

async function read(service: JDService, code: number): Promise<Buffer> {
    return Buffer.from(
        (
            await service.sendCmdAwaitResponseAsync(
                Packet.onlyHeader(CMD_GET_REG | code),
                ANSWER_MILLIS,
            )
        ).data,
    )
}

/** Whether the board has this very board file, and a runtime that can run `bytecode`. */
export async function hasRuntimeFor(
    manager: JDService,
    board: Board,
    bytecode: Uint8Array,
): Promise<boolean> {
    const name = await read(manager.device.service(0), ControlReg.DeviceDescription)
    const [, , minor, major] = await read(manager, DeviceScriptManagerReg.RuntimeVersion)
    const [, , neededMinor, neededMajor] = bytecode.subarray(VERSION_OFFSET)
    return name.toString() === board.file.devName && major === neededMajor && minor >= neededMinor
}

export function setFlag(
    manager: JDService,
    register: DeviceScriptManagerReg,
    on: boolean,
): Promise<void> {
    return manager.register(register).sendSetBoolAsync(on, true)
}

/** Replaces the board's program and leaves it stopped. The board's settings are not touched. */
export async function deploy(
    manager: JDService,
    bytecode: Uint8Array,
    onProgress: (part: number) => void,
): Promise<void> {
    const wanted = createHash("sha256").update(bytecode).digest()
    let trouble = "what arrived differs from what was sent"
    for (let attempt = 0; attempt <= ATTEMPTS; attempt++) {
        try {
            await setFlag(manager, DeviceScriptManagerReg.Autostart, false)
            await setFlag(manager, DeviceScriptManagerReg.Running, false)
            if (wanted.equals(await read(manager, DeviceScriptManagerReg.ProgramSha256)))
                return onProgress(1)
            if (attempt === ATTEMPTS) break
            await OutPipe.sendBytes(
                manager,
                DeviceScriptManagerCmd.DeployBytecode,
                bytecode,
                onProgress,
            )
        } catch (error) {
            trouble = (error as Error).message
        }
    }
    throw new UserError(
        `The program did not reach the board (${trouble}). Check the cable and try again.`,
    )
}

/** Starts the board's program, now and after every reset. */
export async function start(manager: JDService): Promise<void> {
    // A program that changes the board's configuration resets it, before it can acknowledge.
    await setFlag(manager, DeviceScriptManagerReg.Autostart, true).catch(() => {})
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
