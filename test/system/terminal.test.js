import assert from "node:assert/strict"
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { closeSync, constants, existsSync, openSync, readFileSync, writeFileSync } from "node:fs"
import { createServer } from "node:net"
import { join } from "node:path"
import { test } from "node:test"
import { setTimeout as sleep } from "node:timers/promises"
import { Terminal } from "../support/terminal.js"
import { eventually, inTmux, QBERT, scratchFolder } from "./tmux.js"

const TITLE = /g start/

function signal(terminal, name) {
    const shell = terminal.tmux("display", "-p", "#{pane_pid}").trim()
    execFileSync("pkill", [`-${name}`, "-P", shell])
}

test("qbert plays in real time, and space gives the terminal back", async t => {
    const terminal = inTmux(t, `${QBERT} --seed 1 --text`)
    await terminal.shows(TITLE)
    terminal.keys("g", "Down")
    await terminal.shows(/SCORE 10 [^]*TIME 1:58/)
    assert.match(terminal.text("-e"), /\x1b\[3\dm/)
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
    first.keys("Enter", "e", "n", "d", "Enter", "t", "x", "t", "Space")
    await first.ends(0)
    const second = inTmux(t, QBERT, { home })
    await second.shows(/####[^]*g start/)
    second.keys("h")
    await second.shows(/END +10/)
    await inTmux(t, `${QBERT} --pictures`, { home }).shows(/▄/)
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
    await terminal.shows(/SCORE 0[^]*PAUSED[^]*play on/)
})

test("pictures need UTF-8 and 256 colours, or --pictures", async t => {
    for (const [settings, hasPictures, option = ""] of [
        ["", true],
        ["LANG=C", false],
        ["TERM=vt100 TMUX= COLORTERM= TERM_PROGRAM=", false],
        ["TERM=xterm-kitty TMUX= COLORTERM= TERM_PROGRAM=", true],
        ["TERM=alacritty TMUX= COLORTERM= TERM_PROGRAM=", true],
        ["TERM=foot TMUX= COLORTERM= TERM_PROGRAM=", true],
        ["TERM=vt100 LANG=C NO_COLOR=1 TMUX= COLORTERM=", true, "--pictures"],
    ]) {
        const terminal = inTmux(t, `${settings} ${QBERT} --game qbert --level 2 ${option}`)
        await terminal.shows(/LEVEL 2[^]*TIME 1:59/)
        assert.equal(terminal.text().includes("▄"), hasPictures, settings)
    }
})

test("a picture after a resize equals a repaint", async t => {
    const terminal = inTmux(t, `${QBERT} --game qbert`)
    await terminal.shows(/TIME/)
    terminal.keys("s", "p")
    await terminal.shows(/PAUSED/)
    terminal.tmux("resize-window", "-x", "200", "-y", "55")
    await terminal.shows(/^ {20,}SCORE +10[^]*PAUSED/m)
    await sleep(700)
    const resized = terminal.text()
    terminal.keys("C-l")
    await sleep(700)
    assert.equal(terminal.text(), resized)
})

test("closing the window ends it quietly, with the score entered", async t => {
    const home = scratchFolder(t)
    const status = join(home, "status")
    const terminal = inTmux(
        t,
        `trap : HUP; ${QBERT} --game qbert 2>${home}/errors; echo $? >${status}; exit`,
        { home },
    )
    await terminal.shows(/TIME/)
    terminal.keys("s")
    await terminal.shows(/SCORE 10/)
    terminal.tmux("new-window")
    terminal.tmux("kill-window", "-t", ":0")
    await eventually(() => (existsSync(status) ? readFileSync(status, "utf8") : ""), /^129\n/)
    assert.doesNotMatch(readFileSync(join(home, "errors"), "utf8"), /Error|Assert/)
    assert.match(readFileSync(join(home, "devicescript-qbert/scores.txt"), "utf8"), /---0000010/)
})

test("Ctrl-Z and a stop from outside pause the game, and fg plays on key by key", async t => {
    const terminal = inTmux(t, "PS1='ready ' bash --norc")
    terminal.keys(`${QBERT} --game qbert`, "Enter")
    await terminal.shows(/TIME/)
    terminal.keys("C-z")
    await terminal.shows(/Stopped[^]*ready/)
    assert.equal(terminal.tmux("display", "-p", "#{alternate_on} #{cursor_flag}"), "0 1\n")
    terminal.keys("fg", "Enter")
    await terminal.shows(/PAUSED/)
    execFileSync("pkill", [
        "-STOP",
        "-t",
        terminal.tmux("display", "-p", "#{pane_tty}").trim().slice(5),
        "node",
    ])
    await terminal.shows(/Stopped/)
    terminal.keys("fg", "Enter")
    await sleep(1000)
    terminal.keys("p", "s")
    await terminal.shows(/SCORE 10/)
    terminal.keys("C-z")
    await terminal.shows(/Stopped/)
    terminal.keys("clear; kill %1; sleep 2; jobs", "Enter")
    await terminal.shows(/Hangup/)
})

test("two quick Ctrl-Zs need one fg", async t => {
    const terminal = inTmux(t, "PS1='ready ' bash --norc")
    terminal.keys(`${QBERT} --game qbert`, "Enter")
    await terminal.shows(/TIME/)
    terminal.keys("C-z", ";", "run-shell", "-d", "0.01", ";", "send-keys", "C-z")
    await terminal.shows(/Stopped[^]*ready/)
    terminal.keys("fg", "Enter")
    await terminal.shows(/PAUSED/)
})

/** Plays on a terminal that stops reading when told to, as ssh does when its line stalls. */
async function playUnread(t) {
    const path = join(scratchFolder(t), "tty")
    const server = createServer()
    await once(server.listen(0, "127.0.0.1"), "listening")
    t.after(() => server.close())
    const connection = once(server, "connection")
    const socat = spawn("socat", [`pty,link=${path}`, `tcp:127.0.0.1:${server.address().port}`])
    t.after(() => socat.kill("SIGKILL"))
    const [line] = await connection
    const screen = new Terminal()
    line.on("data", bytes => screen.write(bytes)).on("error", () => {})
    const tty = openSync(path, constants.O_RDWR | constants.O_NOCTTY)
    const env = { ...process.env, XDG_DATA_HOME: scratchFolder(t) }
    const args = ["dist/cli.js", "--game", "qbert", "--pictures"]
    const player = spawn(process.execPath, args, { env, stdio: [tty, tty, tty] })
    t.after(() => player.kill("SIGKILL"))
    closeSync(tty)
    await eventually(() => screen.text, /TIME/)
    socat.kill("SIGSTOP")
    // Each of these brings a repaint, and together they fill the terminal's buffer.
    for (let i = 0; i < 15; i++) await sleep(200, player.kill("SIGCONT"))
    return { player, screen, readAgain: () => socat.kill("SIGCONT") }
}

test("SIGTERM ends it even while its output is not read", async t => {
    const { player } = await playUnread(t)
    player.kill("SIGTERM")
    await eventually(() => `${player.exitCode}`, /143/)
})

test("the game pauses while its output is not read, and is shown again afterwards", async t => {
    const { screen, readAgain } = await playUnread(t)
    await sleep(1500)
    readAgain()
    await eventually(() => screen.text, /PAUSED/)
})

test("a paste of 32 KB does not lock the keys", async t => {
    const folder = scratchFolder(t)
    writeFileSync(join(folder, "paste"), `${"x".repeat(32_000)}h`)
    const terminal = inTmux(t, QBERT)
    await terminal.shows(TITLE)
    terminal.tmux("load-buffer", join(folder, "paste"), ";", "paste-buffer")
    await sleep(1500)
    assert.doesNotMatch(terminal.text(), /HIGH SCORES/)
    terminal.keys("g")
    await terminal.shows(/TIME/)
})

for (const theme of ["", "--text"]) {
    test(`with no place for scores, play goes on under one line that says so ${theme}`, async t => {
        const terminal = inTmux(t, `${QBERT} --game qbert ${theme}`, { home: "/dev/null" })
        await terminal.shows(/TIME/)
        terminal.keys("s", "m", "h")
        await terminal.shows(/--- +10[^]*Not saved/)
    })
}
