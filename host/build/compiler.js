// DeviceScript's own compiler, run in this process on the sources where they lie. It makes the same
// bytecode as `devs build`, but a second compile in one process is several times quicker.
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { relative, resolve } from "node:path"
import { compileFunction } from "node:vm"
import { CLI_BUNDLE } from "../devs.js"
import { withAdvice } from "../language/advice.js"
import { findTraps, lineOf } from "../language/traps.js"
import { failWith, readSource } from "./sources.js"

/** @typedef {import("typescript").Program} Tree */
/** @typedef {import("typescript").SourceFile} SourceFile */

/** The compiler is one module of the CLI's bundle. The rest takes longer to load than it does. */
const MODULE_START = '"compiler/built/devicescript-compiler.node.cjs"(exports, module2) {'
const MODULE_END = "\n  }\n});"
const EXPORTS = "return { Program, ts, configOf: resolveBuildConfig4, preludeOf: preludeFiles2 }"
const PARAMETERS = ["require", "module2", "__filename", "__dirname", "console"]
/** After some errors it would print the disassembly of a whole function. */
const SILENT = { ...console, log() {}, error() {} }

/** Other programs may try the VM's oddities. */
const CHECKED_FOR_TRAPS = /^src\//

/** @type {{ Program: any, ts: typeof import("typescript"), configOf: Function, preludeOf: Function }} */
let compiler

function loadCompiler() {
    if (compiler) return compiler
    const bundle = readFileSync(CLI_BUNDLE)
    const start = bundle.indexOf(MODULE_START) + MODULE_START.length
    const source = bundle.toString("utf8", start, bundle.indexOf(MODULE_END, start))
    const run = compileFunction(`${source}\n${EXPORTS}`, PARAMETERS)
    return (compiler = run(createRequire(CLI_BUNDLE), {}, CLI_BUNDLE, ".", SILENT))
}

/** @param {string} path */
const inProject = path => relative(".", path).replaceAll("\\", "/")

/**
 * The files of the `@devicescript` packages, by their paths in a project.
 * @returns {Record<string, string>}
 */
export const preludeFiles = () => loadCompiler().preludeOf()

/**
 * The files whose types must be checked: those that are new or changed, and all that import them.
 * @param {Tree} tree
 * @param {Map<string, string>} sound The text of each file when the program last compiled.
 */
function filesToCheck(tree, sound) {
    const own = tree.getSourceFiles().filter(file => !file.fileName.includes("node_modules/"))
    const stale = new Set(own.filter(file => sound.get(file.fileName) !== file.text))
    /** @type {(file: any) => (string | undefined)[]} */
    const importsOf = ({ imports, resolvedModules }) =>
        imports.map((/** @type {any} */ it) => resolvedModules.get(it.text)?.resolvedFileName)
    for (const changed of stale)
        for (const file of own) if (importsOf(file).includes(changed.fileName)) stale.add(file)
    return [...stale]
}

/** @type {Map<string, Map<string, string>>} By entry. */
const soundTexts = new Map()

/** @param {string} entry */
function hostFor(entry) {
    const { name } = JSON.parse(readSource("package.json"))
    const program = entry.replace(/^(src\/)?(main)?|\.ts$/g, "")
    const config = loadCompiler().configOf({ hwInfo: { "@name": `${name} ${program}`.trim() } })
    return {
        getConfig: () => config,
        read: (/** @type {string} */ path) => readSource(path),
        resolvePath: resolve,
        relativePath: inProject,
        isBasicOutput: () => true,
        error() {},
        log() {},
        write() {},
        // The optimiser may yet make it small enough.
        verifyBytecode() {},
    }
}

/**
 * Compiles a program, and lets it be too large. Throws with all its errors.
 * @param {string} entry
 * @returns {{ bytecode: Buffer, info: import("../optimise/read").CompilerInfo }}
 */
export function compilePlain(entry) {
    const { Program, ts } = loadCompiler()
    const host = hostFor(entry)
    const program = new Program(entry, host)
    host.read = path => program.prelude[inProject(path)] ?? readSource(path)

    // It asks for each symbol's full name over and over, and TypeScript is slow to print one.
    const names = new Map()
    program.symName = (/** @type {object} */ symbol) => {
        if (!names.has(symbol)) names.set(symbol, Program.prototype.symName.call(program, symbol))
        return names.get(symbol)
    }
    /** @type {Tree} */
    let tree
    Object.defineProperty(program, "tree", {
        get: () => tree,
        set(/** @type {Tree} */ made) {
            const check = made.getSemanticDiagnostics
            const files = filesToCheck(made, soundTexts.get(entry) ?? new Map())
            made.getSemanticDiagnostics = () => files.flatMap(file => check(file))
            tree = made
        },
    })

    const { success, binary, dbg, diagnostics } = program.emit()
    const findings = diagnostics
        .filter((/** @type {any} */ it) => !/^confused by previous/.test(it.messageText))
        .map((/** @type {any} */ it) => ({
            file: it.filename,
            line: it.line,
            message: withAdvice(ts.flattenDiagnosticMessageText(it.messageText, "\n")),
        }))
    /** @type {SourceFile[]} */
    const files = program.tree.getSourceFiles()
    const checked = files.filter(file => CHECKED_FOR_TRAPS.test(inProject(file.fileName)))
    for (const { node, message } of findTraps(ts, program.tree, checked))
        findings.push({
            file: inProject(node.getSourceFile().fileName),
            line: lineOf(node),
            message,
        })
    if (!success || findings.length > 0) throw failWith(findings)
    soundTexts.set(entry, new Map(files.map(file => [file.fileName, file.text])))
    return { bytecode: Buffer.from(binary), info: dbg }
}
