// Judges the benchmark's figures.
import { BUDGETS } from "./budgets.js"

export const failureOf = job => ({ measure: `The job ${job} did not finish`, value: NaN, unit: "" })

const figure = (value, unit) => `${Number(value.toFixed(unit === "x" ? 2 : 1))} ${unit}`.trim()

function judge(row, budgets) {
    const { goal, limit, least } = budgets[row.measure] ?? {}
    const holds = bound => (least ? row.value >= bound : row.value <= bound)
    const sign = least ? "≥ " : ""
    const bound = value => (value === undefined ? "none" : `${sign}${value} ${row.unit}`.trim())
    return {
        ...row,
        goal: bound(goal),
        limit: bound(limit),
        isMet: holds(goal),
        isHeld: holds(limit),
    }
}

/** A figure that is missing, or has no limit, is past its limit. A row with no `value` was skipped. */
export function reportOf(rows, budgets = BUDGETS) {
    const judged = rows.filter(row => "value" in row).map(row => judge(row, budgets))
    const line = ({ measure, value, unit, goal, limit, samples = "" }) =>
        `| ${measure} | ${figure(value, unit)} | ${goal} | ${limit} | ${samples} |`
    const list = (title, items) =>
        items.length > 0 ? [`\n${title}:`, ...items.map(it => `- ${it}`)] : []
    const beside = key => row => `${row.measure}: ${figure(row.value, row.unit)}, for ${row[key]}`
    const past = judged.filter(row => !row.isHeld)
    const text = [
        "| Measure | Figure | Goal | Limit | Samples |",
        "|---|--:|--:|--:|--:|",
        ...judged.map(line),
        ...list(
            "Not measured",
            rows.filter(row => !("value" in row)).map(row => row.measure),
        ),
        ...list(
            "Goals that are not met",
            judged.filter(row => row.isHeld && !row.isMet).map(beside("goal")),
        ),
        ...list("PAST THEIR LIMITS", past.map(beside("limit"))),
    ].join("\n")
    return { text, passed: past.length === 0 }
}
