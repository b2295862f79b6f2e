// The two things that the page can play on.
import bytecode from "built:bytecode"
import createVm from "built:vm"
import wasm from "built:wasm"
import { createWebSerialTransport } from "jacdac-ts"
import { BusWire } from "../link/bus"
import { type CabinetOptions, VirtualCabinet } from "../simulator/cabinet"
import { RealTimeWire } from "../simulator/realtime"

export async function startSimulator(options: CabinetOptions): Promise<RealTimeWire> {
    const firmware = {
        createVm,
        bytecode,
        wasm: await WebAssembly.compile(wasm),
        explain: (trace: string) => trace,
    }
    return new RealTimeWire(await VirtualCabinet.powerUp(firmware, options))
}

export const hasWebSerial = (): boolean => "serial" in navigator

/** Asks for a board. Rejects with words for the player. */
export async function connectBoard(): Promise<BusWire> {
    const wire = new BusWire(createWebSerialTransport())
    await wire.transport.connect()
    const trouble = wire.transport.disconnected
        ? "does not answer. Choose its port, close any other program that uses it, and check that qbert flash has put the game on it."
        : await wire.wrongFirmware()
    if (trouble === undefined) {
        wire.keepConnected()
        return wire
    }
    await wire.close()
    throw new Error(`The board ${trouble}`)
}
