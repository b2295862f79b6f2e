// Lifts DeviceScript's compiler out of the CLI's bundle, whose other parts take longer to load than it
// does. That is one reason why the CLI's version is pinned.
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { compileFunction } from "node:vm"
import { CLI_BUNDLE } from "../devs.js"

const MODULE_START = '"compiler/built/devicescript-compiler.node.cjs"(exports, module2) {'
const MODULE_END = "\n  }\n});"
const PARAMETERS = ["require", "module2", "__filename", "__dirname", "console"]
const EXPORTS = "return { Program, ts, configOf: resolveBuildConfig4, preludeOf: preludeFiles2 }"
/** After some errors it would print the disassembly of a whole function. */
const SILENT = { ...console, log() {}, error() {} }

/**
 * These let compiler.js spare it work: parsing a file, checking a file's types, and the two checks for a
 * missing `await`. None changes what it emits.
 */
const PATCHES = [
    [
        "let text = this.readFile(fileName);",
        "if (this.host.settled.has(fileName)) return this.host.settled.get(fileName); $&",
    ],
    ["getProgramDiagnostics(this.tree)", "this.typeErrors()"],
    [
        "const tp = this.checker.getTypeAtLocation(expr);\n        if (this.isPromise(tp)",
        "if (this.needsCheck(expr) && this.isPromise(this.checker.getTypeAtLocation(expr))",
    ],
    [
        "const sig = this.checker.getResolvedSignature(call.position);\n        for (let i = 0; i <",
        "const sig = this.needsCheck(call.position) && this.checker.getResolvedSignature(call.position);\n        for (let i = 0; sig && i <",
    ],
]

/**
 * @typedef {object} Compiler
 * @property {any} Program
 * @property {typeof import("typescript")} ts
 * @property {(local: object) => object} configOf
 * @property {() => Record<string, string>} preludeOf The files of the `@devicescript` packages, by path.
 */

/** @type {Compiler | undefined} */
let compiler

/** @returns {Compiler} */
export function loadCompiler() {
    if (compiler) return compiler
    const bundle = readFileSync(CLI_BUNDLE)
    const start = bundle.indexOf(MODULE_START) + MODULE_START.length
    let source = bundle.toString("utf8", start, bundle.indexOf(MODULE_END, start))
    for (const [original, patched] of PATCHES) {
        if (!source.includes(original)) throw new Error("This is not the compiler of CLI 2.16.4.")
        source = source.replace(original, patched)
    }
    const run = compileFunction(`${source}\n${EXPORTS}`, PARAMETERS)
    return (compiler = run(createRequire(CLI_BUNDLE), {}, CLI_BUNDLE, ".", SILENT))
}
