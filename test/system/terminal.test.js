import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { test } from "node:test"
import { setTimeout as sleep } from "node:timers/promises"
import { inTmux, QBERT, scratchFolder } from "./tmux.js"

const TITLE = /g start/

function signal(terminal, name) {
    const shell = terminal.tmux("display", "-p", "#{pane_pid}").trim()
    execFileSync("pkill", [`-${name}`, "-P", shell])
}

test("qbert plays in real time, and space gives the terminal back", async t => {
    const terminal = inTmux(t, `${QBERT} --seed 1`)
    await terminal.shows(TITLE)
    terminal.keys("g", "Down")
    await terminal.shows(/SCORE 10 [^]*TIME 1:58/)
    assert.match(terminal.text("-e"), /\x1b\[4\dm/)
    terminal.keys("Space")
    await terminal.ends(0)
})

test("Ctrl-C and SIGTERM give the terminal back, even while paused", async t => {
    for (const [stop, code] of [
        [it => it.keys("C-c"), 130],
        [it => signal(it, "TERM"), 143],
    ]) {
        const terminal = inTmux(t, QBERT)
        await terminal.shows(TITLE)
        terminal.keys("g", "p")
        await terminal.shows(/PAUSED/)
        stop(terminal)
        await terminal.ends(code)
    }
})

test("a crash gives the terminal back and is shown", async t => {
    const bomb = "data:text/javascript,process.on(`SIGUSR2`,()=>{throw Error(`boom`)})"
    const terminal = inTmux(t, QBERT.replace("node", `node --import '${bomb}'`))
    await terminal.shows(TITLE)
    signal(terminal, "USR2")
    await terminal.ends(1)
    await terminal.shows(/Error: boom/)
})

test("a high score and the theme are there the next time, even after an instant quit", async t => {
    const home = scratchFolder(t)
    const first = inTmux(t, `${QBERT} --seed 1`, { home })
    await first.shows(TITLE)
    first.keys("g", "s")
    await first.shows(/SCORE 10/)
    for (let i = 0; i < 300 && !first.text().includes("GAME OVER"); i++)
        await sleep(100, first.keys("a"))
    first.keys("Enter", "e", "n", "d", "Enter", "t", "Space")
    await first.ends(0)
    const second = inTmux(t, QBERT, { home })
    await second.shows(/####[^]*g start/)
    second.keys("h")
    await second.shows(/END {2}10 /)
})

test("NO_COLOR starts in the plain theme", async t => {
    const terminal = inTmux(t, `NO_COLOR=1 ${QBERT}`)
    await terminal.shows(TITLE)
    terminal.keys("g")
    await terminal.shows(/TIME/)
    assert.doesNotMatch(terminal.text("-e"), /\x1b/)
})

test("a small window is named and pauses the game, and a resize repaints", async t => {
    const terminal = inTmux(t, QBERT, { columns: 60 })
    await terminal.shows(/too small: 60x24/)
    terminal.tmux("resize-window", "-x", "100", "-y", "30")
    await terminal.shows(TITLE)
    terminal.keys("g")
    await terminal.shows(/TIME/)
    terminal.tmux("resize-window", "-x", "80", "-y", "10")
    await terminal.shows(/too small: 80x10/)
    terminal.tmux("resize-window", "-x", "80", "-y", "24")
    await terminal.shows(/PAUSED[^]*SCORE 0[^]*plays on/)
})
