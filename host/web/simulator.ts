import bytecode from "built:bytecode"
import createVm from "built:vm"
import wasm from "built:wasm"
import { type CabinetOptions, VirtualCabinet } from "../simulator/cabinet"
import { RealTimeTransport } from "../simulator/realtime"

export async function startSimulator(options: CabinetOptions): Promise<RealTimeTransport> {
    const firmware = {
        createVm,
        bytecode,
        wasm: await WebAssembly.compile(wasm),
        explain: (trace: string) => trace,
    }
    return new RealTimeTransport(await VirtualCabinet.powerUp(firmware, options))
}
