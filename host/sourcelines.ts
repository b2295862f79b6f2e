/** What the DeviceScript compiler writes beside the bytecode. */
export interface DebugInfo {
    functions: { startpc: number }[]
    /** Triples of source position, source length and pc. Positions and pcs are deltas. */
    srcmap: number[]
    sources: { path: string; length: number; text: string }[]
}

function sourceLine({ srcmap, sources }: DebugInfo, pc: number): string {
    let position = 0
    for (let i = 0, start = 0; i < srcmap.length; i += 3) {
        start += srcmap[i + 2]
        if (start > pc) break
        position += srcmap[i]
    }
    for (const { path, length, text } of sources) {
        if (position < length) {
            const line = text.slice(0, position).split("\n").length
            return `${path}:${line}: ${text.split("\n")[line - 1].trim()}`
        }
        position -= length
    }
    return `pc ${pc}`
}

/** Turns each `at hop_F12 (pc:34)` of a VM's trace into a file, a line and its text. */
export function addSourceLines(trace: string, info: DebugInfo): string {
    return trace.replace(
        /(\w+)_F(\d+) \(pc:(\d+)\)/g,
        (frame, name: string, index: string, pc: string) => {
            const start = info.functions.at(Number(index))?.startpc
            return start === undefined
                ? frame
                : `${name}, ${sourceLine(info, start + Number(pc) - 1)}`
        },
    )
}
