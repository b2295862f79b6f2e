export interface Source {
    readonly path: string
    readonly length: number
    readonly text: string
}

/** What the build writes beside the bytecode. */
export interface DebugInfo {
    /** Each function's address. */
    readonly starts: number[]
    /** Each address at which another frame begins, and that frame's number. */
    readonly addresses: [number, number][]
    /** A place in a function. If that was inlined, `call` is the number of its caller's frame. */
    readonly frames: { name: string; position: number; call?: number }[]
    readonly sources: Source[]
}

/** The fault is in the view that has called these, so its line should come first. */
const STAGE_CHECKS = /\n.* src\/stage\/checked\.ts:.*/g

/** A position counts through all the sources, one after the other. */
export function locateSource(sources: Source[], position: number): [Source, number] {
    for (const source of sources.slice(0, -1)) {
        if (position < source.length) return [source, position]
        position -= source.length
    }
    return [sources.at(-1)!, position]
}

function describeFrame(info: DebugInfo, index: number): string {
    const { name, position, call } = info.frames[index]
    const [{ path, text }, offset] = locateSource(info.sources, position)
    const line = text.slice(0, offset).split("\n").length
    const place = `${name}, ${path}:${line}: ${text.split("\n")[line - 1].trim()}`
    return call === undefined ? place : `${place}\n at ${describeFrame(info, call)}`
}

/** Turns each `at hop_F12 (pc:34)` of a VM's trace into a file, a line and its text. */
export function addSourceLines(trace: string, info: DebugInfo): string {
    const explained = trace.replace(
        /\w+_F(\d+) \(pc:(\d+)\)/g,
        (frame, index: string, pc: string) => {
            // The VM has already stepped past the instruction.
            const address = info.starts[Number(index)] + Math.max(0, Number(pc) - 1)
            const found = info.addresses.findLast(([start]) => start <= address)
            return found ? describeFrame(info, found[1]) : frame
        },
    )
    return explained.replace(STAGE_CHECKS, "")
}
