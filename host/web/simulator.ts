import bytecode from "built:bytecode"
import debugInfo from "built:debuginfo"
import createVm from "built:vm"
import wasm from "built:wasm"
import { type CabinetOptions, VirtualCabinet } from "../simulator/cabinet"
import { RealTimeTransport } from "../simulator/realtime"
import { addSourceLines, type DebugInfo } from "../sourcelines"

export async function startSimulator(options: CabinetOptions): Promise<RealTimeTransport> {
    const firmware = {
        createVm,
        bytecode,
        wasm: await WebAssembly.compile(wasm),
        explain: (trace: string) =>
            debugInfo ? addSourceLines(trace, JSON.parse(debugInfo) as DebugInfo) : trace,
    }
    return new RealTimeTransport(await VirtualCabinet.powerUp(firmware, options))
}
