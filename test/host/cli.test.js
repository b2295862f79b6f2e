import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { test } from "node:test"

const qbert = (...args) =>
    spawnSync(process.execPath, ["dist/cli.js", ...args], { encoding: "utf8" })

test("--help and --version answer", () => {
    assert.match(qbert("--help").stdout, /Usage: qbert[^]*--seed/)
    assert.equal(qbert("--version").stdout.trim(), JSON.parse(readFileSync("package.json")).version)
})

test("input that is no terminal is refused in one line", () => {
    const { status, stdout, stderr } = qbert()
    assert.deepEqual([status, stdout], [1, ""])
    assert.match(stderr, /^qbert: Standard input is not a terminal.*\n$/)
})

test("a bad seed or command is named", () => {
    for (const seed of ["abc", "1.5", "", "1e99"])
        assert.match(qbert("--seed", seed).stderr, /whole number/)
    assert.match(qbert("plya").stderr, /unknown command 'plya'/)
})

test("a game or a level that does not exist is named", () => {
    assert.match(qbert("--game", "pong").stderr, /Choose from qbert, arcade, shooter, bomb/)
    assert.match(qbert("--game", "Shooter", "--level", "11").stderr, /Shooter has no level 11/)
})
