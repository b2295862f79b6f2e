import { loadCatalogue, loadFirmware } from "./firmware"
import { Simulator, type SimulatorOptions } from "./simulator/simulator"

export type { Panel } from "./link/panel"
export type { Simulator, SimulatorOptions }

/** Powers up the real bytecode on a virtual clock, and resolves with the title on screen. */
export async function startSimulator(options: SimulatorOptions = {}): Promise<Simulator> {
    return Simulator.start(await loadFirmware(), loadCatalogue().art, options)
}
