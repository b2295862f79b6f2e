import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { describe, test } from "node:test"
import { scoresInFile } from "../../dist/scores/file.js"
import { powerUp } from "../support/cabinet.js"
import { score, table } from "../support/scores.js"

/** A computer that has a journal of format 1. */
function computer(t) {
    const home = mkdtempSync(join(tmpdir(), "qbert-"))
    t.after(() => rmSync(home, { recursive: true }))
    const path = join(home, "devicescript-qbert/scores.txt")
    mkdirSync(dirname(path))
    copyFileSync("test/host/fixtures/journal-1.txt", path)
    const scores = (args = [], input = "") =>
        spawnSync(process.execPath, ["dist/cli.js", "scores", ...args], {
            encoding: "utf8",
            env: { ...process.env, XDG_DATA_HOME: home },
            input,
        })
    return { path, scores }
}

const skip = process.platform !== "linux" && "only Linux lets a test move the data folder"

describe("qbert scores", { skip }, () => {
    test("lists each game's table", t => {
        const { status, stdout } = computer(t).scores()
        assert.match(
            stdout,
            /^High scores on this computer\n\n.+\n {3}1\. ZXV {4}1240\n {3}2\. AAA {5}310\n\n/,
        )
        assert.match(stdout, /Shooter\n +No scores yet/)
        assert.equal(status, 0)
    })

    test("--reset erases nothing without a yes", t => {
        const { path, scores } = computer(t)
        const before = readFileSync(path, "utf8")
        for (const answer of ["", "\n", "yellow\n"])
            assert.match(scores(["--reset"], answer).stdout, /\[y\/N\] \nNothing was erased/)
        assert.equal(readFileSync(path, "utf8"), before)
    })

    test("--reset lasts, though a window saves the old scores before it has heard of it", async t => {
        const { path, scores } = computer(t)
        const window = await powerUp({ settings: scoresInFile(path) })
        await score(window, 2)
        assert.match(scores(["--reset"], " Yes\r\n").stdout, /The high scores are erased/)
        await window.send("\rold\r")
        await score(window, 1)
        assert.deepEqual(scores().stdout.match(/\d\. .*/g), ["1. ---      10"])
    })

    for (const [where, keys, wanted] of [
        ["at GAME OVER", "", /BEST 0\b[^]*Enter scores/],
        ["while signing", "\rab", /HIGH SCORES/],
        ["in a game", "g", /BEST 0\b[^]*p pause/],
    ]) {
        test(`a window that hears of a reset ${where} forgets the old scores`, async t => {
            const { path, scores } = computer(t)
            const settings = scoresInFile(path)
            const window = await powerUp({ settings })
            await score(window, 2)
            await window.send(keys)
            assert.equal(settings.loadResets(), false)
            scores(["--reset"], "y\n")
            assert.deepEqual([settings.loadResets(), settings.loadResets()], [true, false])
            window.cabinet.forgetScores()
            await window.advance(500)
            assert.match(window.screen.text, wanted)
            assert.doesNotMatch(window.screen.text, /1240/)

            await score(window, 1)
            await window.send("\rnew\r")
            assert.deepEqual(table(window.screen), ["NEW  10"])
            assert.deepEqual(scores().stdout.match(/\d\. .*/g), ["1. NEW      10"])
        })
    }

    test("names a journal that it cannot read", t => {
        const { path, scores } = computer(t)
        rmSync(path)
        mkdirSync(path)
        const { status, stdout, stderr } = scores()
        assert.deepEqual([status, stdout], [1, ""])
        assert.match(stderr, /^qbert: Not loaded or saved \(it is a folder\).*scores\.txt\n$/)
    })
})
