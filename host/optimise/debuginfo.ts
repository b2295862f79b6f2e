import type { DebugInfo } from "../sourcelines"
import type { Origin } from "./program"
import type { CompilerInfo } from "./read"
import type { Written } from "./write"

/** What turns the addresses of a panic back into source lines. */
export function debugInfoOf({ starts, origins }: Written, { sources }: CompilerInfo): DebugInfo {
    const frames: DebugInfo["frames"] = []
    const numbers = new Map<Origin, number>()

    function numberOf(origin: Origin): number {
        if (!numbers.has(origin)) {
            const call = origin.call && numberOf(origin.call)
            numbers.set(origin, frames.length)
            frames.push({ name: origin.functionName, position: origin.position, call })
        }
        return numbers.get(origin)!
    }

    const addresses = origins.map(([address, origin]): [number, number] => [
        address,
        numberOf(origin),
    ])
    return { starts, addresses, frames, sources }
}
