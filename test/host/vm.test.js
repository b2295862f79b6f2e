import assert from "node:assert/strict"
import { test } from "node:test"
import { VirtualCabinet } from "../../dist/simulator/cabinet.js"
import { Vm } from "../../dist/simulator/vm.js"
import { compileProgram } from "../support/programs.js"

test("the device suite passes on the VM", async t => {
    const vm = await Vm.powerUp(await compileProgram("test/device/main.ts"))
    vm.deploy()
    let summary
    vm.onLog = line => (summary ??= /^> tests: (\d+), pass: (\d+), error: 0$/.exec(line))
    while (!summary && vm.now < 600_000) vm.runUntil(vm.now + 100)
    assert.ok(summary, "the suite never finished")
    assert.ok(Number(summary[1]) > 0, "the suite has no tests")
    assert.equal(summary[2], summary[1])
    t.diagnostic(summary[0])
})

let panics

test("a panic is reported with its source lines", async () => {
    panics = compileProgram("test/host/fixtures/panic.ts")
    const vm = await Vm.powerUp(await panics)
    vm.deploy()
    assert.throws(
        () => vm.runUntil(2000),
        /explode, test\/host\/fixtures\/panic.ts:2: throw new RangeError\("on purpose"\)\n.*panic.ts:6: explode\(\)/,
    )
})

test("a program's console.log reaches onLog", async () => {
    const lines = []
    const onLog = line => lines.push(line)
    const cabinet = await VirtualCabinet.powerUp(await panics, { onLog })
    assert.throws(() => cabinet.advance(2000))
    assert.deepEqual(lines, ["about to explode"])
})
