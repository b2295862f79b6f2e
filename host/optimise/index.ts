// Makes the compiler's bytecode smaller and quicker, and never changes what it does.
// docs/optimiser.md has the passes, and what each gains.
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
import { surveyOf, type Use } from "./survey"
import { writeProgram, type Written } from "./write"

export { debugInfoOf } from "./debuginfo"
export { excessOf, roomOf, sizeReport } from "./room"

/** Each looks at one function, and tells whether it has changed that. */
const LOCAL_PASSES = [foldExpressions, tidyLayout, threadJumps, removeTemporaries]
/** Each looks at the whole program, and returns the functions that it has changed. */
const GLOBAL_PASSES = [propagateConstants, splitObjects, inlineCalls]
/** Each change may allow another. Functions that call each other could be inlined for ever. */
const MOST_ROUNDS = 20

function tidy(func: Func): void {
    splitLifetimes(func)
    for (let round = 0; round < MOST_ROUNDS; round++)
        if (!LOCAL_PASSES.map(pass => pass(func)).includes(true)) return
}

export function optimise(image: Buffer, info: CompilerInfo): Written {
    const main = readProgram(image, info)
    const known = new Map<Func, Use[]>()
    let survey = surveyOf(main, known)
    let untidy = new Set(survey.mentions.keys())

    function surveyAgain(changed: Set<Func>): void {
        for (const func of changed) known.delete(func)
        if (changed.size > 0) survey = surveyOf(main, known)
    }

    for (let round = 0; untidy.size > 0; round++) {
        for (const func of untidy) if (survey.mentions.has(func)) tidy(func)
        surveyAgain(untidy)
        untidy = new Set()
        for (const pass of round < MOST_ROUNDS ? GLOBAL_PASSES : []) {
            const changed = pass(survey)
            surveyAgain(changed)
            for (const func of changed) untidy.add(func)
        }
    }
    return writeProgram(main, image)
}
