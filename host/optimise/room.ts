// How much room a program leaves, and what takes it up.
import { locateSource } from "../sourcelines"
import { endOfCode } from "./image"
import type { Origin } from "./program"
import type { CompilerInfo } from "./read"
import type { Written } from "./write"

/** The VM's addresses have 16 bits, and a function's length is a multiple of four. */
const MOST_CODE = 65_532
/** What a Pico's 128 KB of store leaves for the program, beside the settings. */
const MOST_STORED = 110_464

/** In bytes. Less than none means that the program is too large. */
export function roomOf(bytecode: Buffer): { code: number; store: number } {
    return { code: MOST_CODE - endOfCode(bytecode), store: MOST_STORED - bytecode.length }
}

const count = (bytes: number): string => bytes.toLocaleString("en")

/** By how much a program is too large, in words, if it is. */
export function excessOf(bytecode: Buffer): string | undefined {
    const { code, store } = roomOf(bytecode)
    const excesses = [
        ...(code < 0 ? [`${count(-code)} bytes too large for the VM's code`] : []),
        ...(store < 0 ? [`${count(-store)} bytes too large for a Pico's store`] : []),
    ]
    return excesses.length > 0 ? excesses.join(", and ") : undefined
}

/** A table of the bytes that each game's folder takes. */
export function sizeReport({ bytecode, origins, data }: Written, info: CompilerInfo): string {
    const sizes = new Map<string, { code: number; store: number }>()
    function add({ position }: Origin, code: number, store: number): void {
        const { path } = locateSource(info.sources, position)[0]
        const game = /\bgames\/([^/]+)\//.exec(path)?.[1]
        const part = game ?? (path.includes("stage/") ? "(pictures)" : "(the rest)")
        const size = sizes.get(part) ?? { code: 0, store: 0 }
        sizes.set(part, { code: size.code + code, store: size.store + store })
    }

    origins.forEach(([address, origin], i) => {
        const bytes = (origins.at(i + 1)?.[0] ?? endOfCode(bytecode)) - address
        add(origin, bytes, bytes)
    })
    for (const [origin, bytes] of data) add(origin, 0, bytes)
    const rows = [...sizes]
        .sort(([a], [b]) => (a < b ? 1 : -1))
        .map(([part, { code, store }]) => [part, count(code), count(store)])
    return [["", "code", "store"], ...rows]
        .map(([part, code, store]) => `  ${part.padEnd(12)}${code.padStart(8)}${store.padStart(8)}`)
        .join("\n")
}
