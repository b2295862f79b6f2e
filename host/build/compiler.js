// Runs DeviceScript's compiler in this process, on the sources where they lie. It makes the same
// bytecode as `devs build`.
import { resolve } from "node:path"
import { withAdvice } from "../language/advice.js"
import { findTraps, lineOf } from "../language/traps.js"
import { loadCompiler } from "./cli-compiler.js"
import { CompileMemory } from "./memory.js"
import { failWith, inProject, readSource } from "./sources.js"

/** @typedef {import("typescript").SourceFile} SourceFile */

/** Other programs may try the VM's oddities. */
const CHECKED_FOR_TRAPS = /^src\//

/** @type {Map<string, CompileMemory>} By entry. */
const memories = new Map()

/** @param {string} entry */
function createProgram(entry) {
    const { Program, configOf } = loadCompiler()
    const { name } = JSON.parse(readSource("package.json"))
    const suffix = entry.replace(/^(src\/)?(main)?|\.ts$/g, "")
    const config = configOf({ hwInfo: { "@name": `${name} ${suffix}`.trim() } })
    const program = new Program(entry, {
        getConfig: () => config,
        read: (/** @type {string} */ path) => program.prelude[inProject(path)] ?? readSource(path),
        resolvePath: resolve,
        relativePath: inProject,
        error() {},
        log() {},
        write() {},
        // The optimiser may yet make it small enough.
        verifyBytecode() {},
    })
    return program
}

/**
 * @param {import("typescript").Program} tree
 * @param {Map<string, SourceFile>} settled
 */
function typeErrorsOf(tree, settled) {
    const files = tree
        .getSourceFiles()
        .filter(({ fileName }) => !settled.has(fileName) && !fileName.includes("node_modules/"))
    const misspelt = [...tree.getOptionsDiagnostics(), ...tree.getSyntacticDiagnostics()]
    return misspelt.length > 0 ? misspelt : files.flatMap(it => tree.getSemanticDiagnostics(it))
}

/**
 * Compiles, but does no work again that `memory` has done.
 * @param {any} program
 * @param {CompileMemory} memory
 * @param {Map<string, SourceFile>} settled
 */
function emit(program, memory, settled) {
    const { Program, ts } = loadCompiler()
    const { getSymAtLocation, symName, symSetCell } = Program.prototype
    program.symName = (/** @type {object} */ symbol) =>
        symbol ? memory.nameOf(symbol, () => symName.call(program, symbol)) : null
    program.getSymAtLocation = (/** @type {any} */ node, isValue = false) => {
        const find = () => getSymAtLocation.call(program, node, isValue)
        // In `{ name }`, one node is both a field and a variable.
        return !node || ts.isShorthandPropertyAssignment(node.parent ?? node)
            ? find()
            : memory.symbolAt(node, find)
    }
    program.symSetCell = (/** @type {object} */ symbol, /** @type {object} */ cell) => {
        memory.mark(symbol)
        symSetCell.call(program, symbol, cell)
    }
    program.needsCheck = (/** @type {object} */ node) => memory.needsCheck(node)
    program.typeErrors = () => typeErrorsOf(program.tree, settled)
    program.host.settled = settled
    return program.emit()
}

/**
 * @param {{ filename: string, line: number, messageText: string }[]} diagnostics
 * @returns {import("./sources.js").Finding[]}
 */
function errorsOf(diagnostics) {
    const { flattenDiagnosticMessageText } = loadCompiler().ts
    return diagnostics
        .map(({ filename, line, messageText }) => ({
            file: filename,
            line,
            message: withAdvice(flattenDiagnosticMessageText(messageText, "\n")),
        }))
        .filter(({ message }) => !message.startsWith("confused by previous errors"))
}

/**
 * @param {import("typescript").Program} tree
 * @param {Map<string, SourceFile>} settled
 * @returns {import("./sources.js").Finding[]}
 */
function trapsOf(tree, settled) {
    const files = tree.getSourceFiles().filter(it => CHECKED_FOR_TRAPS.test(inProject(it.fileName)))
    const changed = files.filter(it => !settled.has(it.fileName))
    return findTraps(loadCompiler().ts, tree, files, changed).map(({ node, message }) => ({
        file: inProject(node.getSourceFile().fileName),
        line: lineOf(node),
        message,
    }))
}

/**
 * Compiles a program, and lets it be too large. Throws with all its errors.
 * @param {string} entry
 * @returns {{ bytecode: Buffer, info: import("../optimise/read").CompilerInfo }}
 */
export function compilePlain(entry) {
    const memory = memories.get(resolve(entry)) ?? new CompileMemory()
    memories.set(resolve(entry), memory)
    const program = createProgram(entry)
    const settled = memory.begin(path => program.readFile(path))
    const { success, binary, dbg, diagnostics } = emit(program, memory, settled)
    const findings = [...errorsOf(diagnostics), ...trapsOf(program.tree, settled)]
    if (!success || findings.length > 0) throw failWith(findings)
    memory.succeed(program.tree.getSourceFiles())
    return { bytecode: Buffer.from(binary), info: dbg }
}
