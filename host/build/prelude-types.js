// The packages that `devs build` generates do not pass `strict`. This copies them with checking
// switched off, so that tsc can be strict about the firmware alone.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { projectOf } from "./devs.js"

const FROM = `${projectOf("src/firmware.ts")}/node_modules/@devicescript`
const TO = ".devicescript/typecheck"

for (const name of readdirSync(FROM)) {
    mkdirSync(`${TO}/${name}`, { recursive: true })
    for (const file of readdirSync(`${FROM}/${name}/src`).filter(file => file.endsWith(".ts"))) {
        const source = readFileSync(`${FROM}/${name}/src/${file}`, "utf8")
        writeFileSync(`${TO}/${name}/${file}`, `// @ts-nocheck\n${source}`)
    }
}
// TypeScript 5.6 and later look for this with three type parameters.
writeFileSync(
    `${TO}/core/iterable.d.ts`,
    "interface IterableIterator<T, TReturn = any, TNext = any> {}\n",
)
