// `npm run shooter-maps`: finds maps that can be won, for the firmware and for the tests to replay.
import { writeFileSync } from "node:fs"
import { LEVELS } from "../../../src/games/shooter/field"
import { solve } from "./solver"

const MAPS_A_LEVEL = 64
const SEEDS = 256
const BEAM_WIDTH = 150

const hex = (byte: number): string => byte.toString(16).padStart(2, "0")
const entries: string[] = []
const solutions: string[][] = []

for (let level = 1; level <= LEVELS; level++) {
    const wins: string[] = []
    let seed = 0
    for (; wins.length < MAPS_A_LEVEL; seed++) {
        if (seed === SEEDS)
            throw new Error(`Level ${level} has only ${wins.length} wins. Widen the beam.`)
        const keys = solve(level, seed, BEAM_WIDTH)
        if (keys === undefined) continue
        wins.push(keys)
        entries.push(`${wins.length % 16 === 1 ? "\n   " : ""} ${hex(seed)}${hex(keys.length)}`)
    }
    solutions.push(wins)
    console.log(`Level ${level}: ${wins.length} wins in ${seed} maps`)
}

writeFileSync(
    "src/games/shooter/maps.ts",
    `// Written by \`npm run shooter-maps\`. Run it again after any change to field.ts or random.ts.

export const MAPS_A_LEVEL = ${MAPS_A_LEVEL}

/** For each level in turn, pairs of bytes: a seed whose map can be won, and its par. */
export const MAPS = hex\`${entries.join("")}\`
`,
)
writeFileSync(
    "test/host/fixtures/shooter-solutions.json",
    `${JSON.stringify(solutions, null, 4)}\n`,
)
