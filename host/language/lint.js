import ts from "typescript"
import { findTraps } from "./traps.js"

/** @type {WeakMap<object, ReturnType<typeof findTraps>>} */
const found = new WeakMap()

/** @param {ts.Program} program */
function trapsOf(program) {
    const files = program
        .getRootFileNames()
        .flatMap(name =>
            name.includes("/.devicescript/") ? [] : (program.getSourceFile(name) ?? []),
        )
    if (!found.has(program)) found.set(program, findTraps(ts, program, files))
    return found.get(program) ?? []
}

/**
 * Shows in the linter, and so in an editor, what the build will refuse.
 * @type {import("eslint").Rule.RuleModule}
 */
export const noTraps = {
    meta: { type: "problem" },
    create(context) {
        const { program } = context.sourceCode.parserServices
        const file = program.getSourceFile(context.filename)
        for (const { node, message } of trapsOf(program).filter(
            it => it.node.getSourceFile() === file,
        ))
            context.report({ message, loc: context.sourceCode.getLocFromIndex(node.getStart()) })
        return {}
    },
}
