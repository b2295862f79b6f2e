import { createHash } from "node:crypto"
import { readdirSync, readFileSync } from "node:fs"
import { basename } from "node:path"
import { fileURLToPath } from "node:url"
import { SENSE_LINES } from "../../src/cabinet/layout"
import { UserError } from "../errors"
import { packageFile } from "../firmware"

const SUFFIX = ".board.json"

/** The parts of a DeviceScript board file that this project reads. */
export interface BoardFile {
    devName: string
    $description?: string
    archId: string
    log?: { pinTX: number; baud?: number }
    i2c?: { pinSDA: number; pinSCL: number }
    uart?: string
    commonAnode?: string
    box?: string
    pins: Record<string, number>
    services?: { service: string; name: string; pin: number }[]
}

export interface Board {
    readonly id: string
    /** The board file with a hash of itself in its name, by which a flashed board is recognised. */
    readonly file: BoardFile
}

export function boardIds(): string[] {
    const names = readdirSync(packageFile("boards")).filter(name => name.endsWith(SUFFIX))
    return names.map(name => basename(name, SUFFIX))
}

/** What the firmware relies on and the DeviceScript CLI does not check. */
function faultOf(file: BoardFile): string | undefined {
    if (typeof file?.devName !== "string" || typeof file.archId !== "string") {
        return `it needs a "devName" and an "archId"`
    }
    const pins = [
        ...Object.values(file.pins ?? {}),
        ...(file.services ?? []).map(({ pin }) => pin),
        ...(file.i2c ? [file.i2c.pinSDA, file.i2c.pinSCL] : []),
        ...(file.log ? [file.log.pinTX] : []),
    ]
    for (const [i, pin] of pins.entries()) {
        if (!Number.isInteger(pin)) return `${JSON.stringify(pin)} is no pin number`
        if (pins.indexOf(pin) < i) return `pin ${pin} is used twice`
    }
    const buttons = (file.services ?? []).filter(({ service }) => service === "button")
    if (buttons.some(({ name }, i) => name !== ["pause", "uartIrq"][i])) {
        return `its buttons must be "pause" and then "uartIrq"`
    }
    if (file.archId.startsWith("rp2040") && (file.log?.baud !== 2400 || file.log.pinTX % 4 !== 0)) {
        return `an RP2040 needs "log": { "pinTX": 0, "baud": 2400 }, or it freezes`
    }
    if (!/^((^| +)(digit|lives|rgb))*$/.test(file.commonAnode ?? "")) {
        return `"commonAnode" must be a text with any of the words: digit lives rgb`
    }
    const labels = Object.keys(file.pins ?? {})
    const senses = Array.from({ length: SENSE_LINES }, (_, i) => `SENSE_${i}`)
    const chain = ["SR_DATA", "SR_CLOCK", "SR_LATCH"]
    const needed = labels.some(label => senses.includes(label))
        ? [...chain, ...senses]
        : labels.some(label => chain.includes(label))
          ? chain
          : []
    const missing = needed.filter(label => !labels.includes(label))
    if (missing.length > 0) return `its "pins" lack ${missing.join(", ")}`
    if (file.box !== undefined && file.box !== "switches") return `"box" can only be "switches"`
    if (file.uart === undefined) return undefined
    if (!/^((^| +)(address|crystal|baud)=(0x[\da-fA-F]+|[1-9]\d*))+$/.test(file.uart)) {
        return `"uart" must look like "address=0x48 crystal=14745600 baud=115200"`
    }
    return file.i2c && buttons.length === 2
        ? undefined
        : `"uart" needs "i2c" and the "uartIrq" button`
}

/** Loads one of the boards of this package by its id, or any board file by its path. */
export function loadBoard(idOrPath: string): Board {
    const known = boardIds().includes(idOrPath)
    if (!known && !idOrPath.endsWith(SUFFIX)) {
        throw new UserError(
            `There is no board "${idOrPath}". Choose from ${boardIds().join(", ")}, or name a ${SUFFIX} file.`,
        )
    }
    const path = known ? fileURLToPath(packageFile(`boards/${idOrPath}${SUFFIX}`)) : idOrPath
    let file: BoardFile
    try {
        file = JSON.parse(new TextDecoder().decode(readFileSync(path))) as BoardFile
    } catch (error) {
        throw new UserError(`Cannot read ${path}: ${(error as Error).message.split("\n")[0]}`)
    }
    const fault = faultOf(file)
    if (fault) throw new UserError(`${path} will not work: ${fault}.`)
    const hash = createHash("sha256").update(JSON.stringify(file)).digest("hex").slice(0, 8)
    const id = basename(path, SUFFIX).replace(/\W/g, "_")
    return { id, file: { ...file, devName: `${file.devName} #${hash}` } }
}
