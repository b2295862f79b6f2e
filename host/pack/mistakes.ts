// Collects the mistakes in data files, so that a build can name them all at once. Whatever finds one
// goes on with a harmless value. host/build/locate.js turns each into a file and a line.
import type { z } from "zod"

export interface Place {
    readonly file: string
    readonly line: number
}

/** Keys that lead into the first argument of a call, such as `["Hit", "notes"]`. */
export type KeyPath = readonly PropertyKey[]

/** A value that a data file has passed to a function. */
interface InCall {
    readonly stack: string
    readonly path: KeyPath
}

interface InExport {
    readonly file: string
    readonly name: string
}

export interface Mistake {
    readonly message: string
    readonly where: Place | InCall | InExport
}

export const mistakes: Mistake[] = []

export function mistakeAt(place: Place | InExport, message: string): void {
    mistakes.push({ message, where: place })
}

/** Notes a mistake in what a data file has just passed to a function of "#pack". */
export function mistake(message: string, ...path: KeyPath): void {
    mistakes.push({ message, where: { stack: new Error().stack ?? "", path } })
}

/** Notes a mistake unless `holds`, which it returns. */
export function insist(holds: boolean, message: string, ...path: KeyPath): boolean {
    if (!holds) mistake(message, ...path)
    return holds
}

const KINDS: Record<string, string> = {
    string: "a text",
    number: "a number",
    int: "a whole number",
    boolean: "true or false",
    array: "a list",
    tuple: "a list",
}

/** Words for the mistakes that any value can have. A schema words its own. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
    if (issue.input === undefined) return "is missing"
    const shown = JSON.stringify(issue.input)
    if (issue.code === "invalid_type")
        return `must be ${KINDS[issue.expected] ?? "an object"}, not ${shown}`
    if (issue.code === "invalid_value")
        return `must be one of ${issue.values.join(" ")}, not ${shown}`
    if (issue.code !== "too_big" && issue.code !== "too_small") return undefined
    const bound =
        issue.code === "too_big" ? `at most ${issue.maximum}` : `at least ${issue.minimum}`
    if (issue.origin === "number") return `must be ${bound}, not ${shown}`
    const { length } = issue.input as { length: number }
    return `must have ${bound} ${issue.origin === "string" ? "characters" : "items"}, not ${length}`
}

/** `value` with its defaults, or nothing if it has a mistake. Each mistake is noted. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value | undefined {
    const { data, error } = schema.safeParse(value, { error: explain })
    for (const issue of error?.issues ?? []) {
        const { path } = issue
        if (issue.code === "unrecognized_keys") {
            for (const key of issue.keys)
                mistake(`${[...path, key].join(".")} is not an option.`, ...path, key)
        } else mistake(`${path.join(".") || "The argument"} ${issue.message}.`, ...path)
    }
    return data
}
