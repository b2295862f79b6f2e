// The packages that `devs build` generates do not pass `strict`. This copies them with checking
// switched off, so that tsc can be strict about the firmware alone.
import { mkdirSync, writeFileSync } from "node:fs"
import { loadCompiler } from "./cli-compiler.js"

const TO = ".devicescript/typecheck"

for (const [path, source] of Object.entries(loadCompiler().preludeOf())) {
    const [, name, file] = /@devicescript\/(\w+)\/src\/([^/]+\.ts)$/.exec(path) ?? []
    if (!file) continue
    mkdirSync(`${TO}/${name}`, { recursive: true })
    writeFileSync(`${TO}/${name}/${file}`, `// @ts-nocheck\n${source}`)
}
// TypeScript 5.6 and later look for this with three type parameters.
writeFileSync(
    `${TO}/core/iterable.d.ts`,
    "interface IterableIterator<T, TReturn = any, TNext = any> {}\n",
)
