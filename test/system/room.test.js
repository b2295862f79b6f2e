// What the build does with a firmware that is too large, or does not compile.
import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { appendFileSync, existsSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { copyProject, newGame } from "../support/project.js"

/** More than the handheld's store has room for. */
const BALLAST = ["00", "01"].map(it => `console.log(hex\`${it.repeat(20_000)}\`)\n`).join("")

function run(cwd, ...args) {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" })
    return { status, output: stdout + stderr }
}

test("with the four games, a handheld that is too large fails the build, in words", t => {
    const cwd = copyProject(t)
    appendFileSync(join(cwd, "src/handheld.ts"), BALLAST)
    const { status, output } = run(cwd, "host/build/build.js")
    assert.match(output, /handheld.ts is [\d,]+ bytes too large for a Pico's store[^]*shooter +\d/)
    assert.equal(status, 1)
})

test("a game of one's own may leave the handheld out, but a compile error may not", t => {
    const cwd = copyProject(t)
    newGame(cwd, "gems")
    appendFileSync(join(cwd, "src/handheld.ts"), BALLAST)
    assert.equal(run(cwd, "host/build/build.js").status, 0)
    assert.ok(!existsSync(join(cwd, "dist/handheld.devs")))
    for (const command of [["dist/cli.js", "flash"], ["dist/board/bundle.js"]]) {
        const { status, output } = run(cwd, ...command, "--board", "qbert_pico_lcd")
        assert.match(output, /firmware is left out.*too large/)
        assert.equal(status, 1)
    }
    appendFileSync(join(cwd, "src/handheld.ts"), "noSuchFunction()\n")
    assert.equal(run(cwd, "host/build/build.js").status, 1)
})
