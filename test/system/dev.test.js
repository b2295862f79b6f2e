import assert from "node:assert/strict"
import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { copyProject } from "../support/project.js"
import { runNode } from "./pty.js"
import { inTmux } from "./tmux.js"

test("npm run dev survives a first build that fails, and plays and logs after each save", async t => {
    const cwd = copyProject(t)
    const path = join(cwd, "src/games/qbert/index.ts")
    const source = readFileSync(path, "utf8")
    writeFileSync(path, `${source}oops()\n`)
    symlinkSync("someone@somewhere.123", join(cwd, "src/games/qbert/.#small.art"))
    const terminal = inTmux(t, "node host/dev/main.js --game qbert --log log", { cwd })
    await terminal.shows(/qbert\/index\.ts:\d+: .*oops[^]*Save to try again/, 90)
    writeFileSync(path, `${source}console.log("mended")\n`)
    await terminal.shows(/TIME/, 90)
    writeFileSync(path, `${source}console.log(["a"][0] < "b")\n`)
    await terminal.shows(/compares texts as numbers/, 60)
    writeFileSync(path, `${source}console.log("again")\n`)
    await terminal.shows(/TIME/, 60)
    assert.equal(readFileSync(join(cwd, "log"), "utf8"), "mended\nagain\n")
    terminal.keys("Space")
    await terminal.ends(0)
    const flash = await runNode(
        ["dist/cli.js", "flash", "--board", "qbert_pico_lcd", "--runtime", "none.uf2"],
        { cwd },
    )
    assert.match(flash.output, /older than your last save. Run: npm run build/)
})

test("a build that fails, however late, keeps the last good one", async t => {
    const cwd = copyProject(t, "dist")
    const dist = join(cwd, "dist")
    const listing = () =>
        readdirSync(dist, { recursive: true }).map(it => [it, statSync(join(dist, it)).mtimeMs])
    const before = listing()
    writeFileSync(join(cwd, "host/web/main.ts"), "(")
    const { status, output } = await runNode(["host/build/build.js"], { cwd })
    assert.match(output, /host\/web\/main.ts:1/)
    assert.deepEqual([status, listing()], [1, before])
})
