// How the benchmark judges its figures.
import assert from "node:assert/strict"
import { test } from "node:test"
import { BUDGETS } from "../bench/budgets.js"
import { row } from "../bench/figures.js"
import { failureOf, reportOf } from "../bench/report.js"

const budgets = { hop: { goal: 4, limit: 6 }, frames: { goal: 50, limit: 40, least: true } }
const judge = (...rows) => reportOf(rows, budgets)

test("a figure between its goal and its limit passes, and is listed as not met", () => {
    const { text, passed } = judge(row("hop", 5, "ms"), row("frames", 50, ""))
    assert.ok(passed)
    assert.match(text, /Goals that are not met:\n- hop: 5 ms, for 4 ms$/)
})

test("a figure past its limit, a missing one and one with no limit each fail", () => {
    const bad = [row("hop", 6.1, "ms"), row("frames", 39, ""), row("hop", NaN), row("new", 0, "")]
    for (const figure of bad) assert.equal(judge(figure).passed, false, figure.measure)
})

test("a job that fails loses no other figure, and one that is skipped is named", () => {
    const { text, passed } = judge(failureOf("web"), row("hop", 3, "ms"), { measure: "Pico: bomb" })
    assert.ok(!passed)
    assert.match(text, /\| hop \| 3 ms \|[^]*Not measured:\n- Pico: bomb[^]*web did not finish/)
})

test("no limit is stricter than its goal", () => {
    const all = Object.entries(BUDGETS)
    assert.ok(all.length > 0)
    for (const [measure, { goal, limit, least }] of all)
        assert.ok(least ? limit <= goal : limit >= goal, measure)
})
