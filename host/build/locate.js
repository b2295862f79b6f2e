// Finds the line of a mistake in a data file. It is loaded only when there is one, as TypeScript is slow to load.
import { SourceMap } from "node:module"
import ts from "typescript"
import { lineOf } from "../language/traps.js"
import { readSource } from "./sources.js"

/** @param {string} file */
const parse = file => ts.createSourceFile(file, readSource(file), ts.ScriptTarget.Latest, true)

/**
 * The place in a source of each of a stack's frames in the bundle, innermost first.
 * @param {string} stack
 * @param {SourceMap} map
 */
function framesOf(stack, map) {
    return [...stack.matchAll(/data-files:(\d+):(\d+)/g)].flatMap(([, line, column]) => {
        const entry = map.findEntry(Number(line) - 1, Number(column) - 1)
        return "originalSource" in entry ? [entry] : []
    })
}

/**
 * @template {ts.Node} Found
 * @param {ts.Node} node
 * @param {(node: ts.Node) => node is Found} isWanted
 * @returns {Found[]} Outermost first.
 */
function allIn(node, isWanted) {
    const inner = node.getChildren().flatMap(child => allIn(child, isWanted))
    return isWanted(node) ? [node, ...inner] : inner
}

/**
 * The literal behind a constant's name or a call of one of the file's own functions.
 * @param {ts.Node} node
 * @returns {ts.Node}
 */
function literalOf(node) {
    const name = (ts.isCallExpression(node) ? node.expression : node).getText()
    const file = node.getSourceFile()
    const constant = allIn(file, ts.isVariableDeclaration).find(it => it.name.getText() === name)
    const maker = allIn(file, ts.isFunctionDeclaration).find(it => it.name?.text === name)
    return (
        constant?.initializer ??
        maker?.body?.statements.find(ts.isReturnStatement)?.expression ??
        node
    )
}

/**
 * For a call such as `actions({ … })`, its table.
 * @param {ts.Node} node
 */
const tableOf = node => (ts.isCallExpression(node) && node.arguments[0]) || node

/**
 * Follows keys into a literal, as far as they can be seen in the source.
 * @param {ts.Node} node
 * @param {import("../pack/mistakes").KeyPath} path
 * @returns {ts.Node}
 */
function follow(node, [key, ...rest]) {
    if (key === undefined) return node
    const literal = tableOf(literalOf(node))
    /** @type {ts.Node | undefined} */
    let inner
    if (ts.isArrayLiteralExpression(literal)) inner = literal.elements[Number(key)]
    else if (ts.isObjectLiteralExpression(literal))
        inner = literal.properties.find(it => it.name?.getText().replace(/["']/g, "") === key)
    if (!inner) return node
    return follow(
        ts.isPropertyAssignment(inner) && rest.length > 0 ? inner.initializer : inner,
        rest,
    )
}

/**
 * @param {import("../pack/mistakes").Mistake} mistake
 * @param {string} sourceMap
 * @returns {import("./sources.js").Finding}
 */
export function locate({ message, where }, sourceMap) {
    if ("line" in where) return { ...where, message }
    if ("name" in where) {
        const declarations = allIn(parse(where.file), ts.isVariableDeclaration)
        const node = declarations.find(it => it.name.getText() === where.name)
        return { file: where.file, line: node ? lineOf(node) : 1, message }
    }
    const frames = framesOf(where.stack, new SourceMap(JSON.parse(sourceMap)))
    const frame = frames.find(it => it.originalSource.startsWith("src/")) ?? frames[0]
    const { originalSource: file, originalLine, originalColumn } = frame
    const source = parse(file)
    const position = source.getPositionOfLineAndCharacter(originalLine, originalColumn)
    const call = allIn(source, ts.isCallExpression).find(it => it.getStart() === position)
    const node =
        call?.arguments[0] && where.path.length > 0 && follow(call.arguments[0], where.path)
    return { file, line: node ? lineOf(node) : originalLine + 1, message }
}
