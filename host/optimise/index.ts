// Makes the compiler's bytecode smaller and quicker, and never changes what it does.
// docs/optimiser.md has the passes, and what each gains.
import { propagateArguments } from "./passes/arguments"
import { propagateConstants } from "./passes/constants"
import { foldExpressions } from "./passes/fold"
import { inlineCalls } from "./passes/inline"
import { tidyLayout } from "./passes/layout"
import { splitLifetimes } from "./passes/lifetimes"
import { splitObjects } from "./passes/objects"
import { removeTemporaries } from "./passes/temporaries"
import { threadJumps } from "./passes/threading"
import type { Func } from "./program"
import { type CompilerInfo, readProgram } from "./read"
import { surveyOf } from "./survey"
import { writeProgram, type Written } from "./write"

export { debugInfoOf } from "./debuginfo"
export { excessOf, roomOf, sizeReport } from "./room"

/** Each looks at one function, and tells whether it has changed that. */
const LOCAL_PASSES = [foldExpressions, tidyLayout, threadJumps, removeTemporaries]
/** Each looks at the whole program, and returns the functions that it has changed. */
const GLOBAL_PASSES = [propagateConstants, splitObjects, propagateArguments, inlineCalls]
/** Each change may allow another. Functions that call each other could be inlined for ever. */
const MOST_ROUNDS = 20

function tidy(func: Func): void {
    splitLifetimes(func)
    for (let round = 0; round < MOST_ROUNDS; round++)
        if (!LOCAL_PASSES.map(pass => pass(func)).includes(true)) return
}

export function optimise(image: Buffer, info: CompilerInfo): Written {
    const main = readProgram(image, info)
    let survey = surveyOf(main)

    function tidyUp(changed: Iterable<Func>): void {
        for (const func of changed) tidy(func)
        survey = surveyOf(main)
    }

    tidyUp(survey.mentions.keys())
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const changed = new Set<Func>()
        for (const pass of GLOBAL_PASSES) {
            const functions = pass(survey)
            if (functions.size > 0) survey = surveyOf(main)
            for (const func of functions) changed.add(func)
        }
        if (changed.size === 0) break
        tidyUp([...changed].filter(func => survey.mentions.has(func)))
    }
    return writeProgram(main, image)
}
