import assert from "node:assert/strict"
import { test } from "node:test"
import { AGAIN, assertRepaintsAlike, powerUp, startGame } from "../support/cabinet.js"
import { score, table, tablesAfterPowerCycle } from "../support/scores.js"
import { solution } from "../support/shooter.js"

test("a key that follows a bare Enter at once comes after the signing", async () => {
    const board = await powerUp()
    await score(board, 2)
    await board.send("\r", AGAIN)
    await board.send("\rm")
    assert.match(board.screen.text, /g start/)
    assert.deepEqual((await tablesAfterPowerCycle({ flash: board.flash }))[0], ["AAA  20"])
})

test("a score is saved as the game ends, unsigned, and Enter signs it", async () => {
    const board = await powerUp()
    await score(board, 2)
    assert.deepEqual((await tablesAfterPowerCycle({ flash: board.flash }))[0], ["---  20"])
    await board.send("\r\nzx 1v")
    await assertRepaintsAlike(board)
    await board.send("\r\n")
    await score(board, 3)
    assert.deepEqual((await tablesAfterPowerCycle({ flash: board.flash }))[0], [
        "---  30",
        "ZXV  20",
    ])
})

test("while signing, every letter is a letter, and a slip can be rubbed out", async () => {
    const board = await powerUp()
    for (const keys of ["gmt", "PNH", "wax\x7fd\bsq", "", "q"]) {
        await score(board, 1)
        await board.send(`\r${keys}`, AGAIN)
        await board.send("\r")
    }
    assert.deepEqual(table(board.screen), ["GMT  10", "PNH  10", "WAS  10", "WAS  10", "Q..  10"])
})

test("only the best ten stay, and a score of nothing is not one", async () => {
    const board = await powerUp()
    for (const squares of [0, 1, 2, 3, 1, 2, 3, 1, 2, 3, 2, 3, 1]) await score(board, squares)
    assert.doesNotMatch(board.screen.text, /Top ten/)
    await board.send("\r")
    assert.equal(table(board.screen).join().replace(/--- +/g, ""), "30,30,30,30,20,20,20,20,10,10")
})

test("each game has its own table, and the scores open at the chosen game's", async () => {
    const board = await powerUp()
    await score(board, 1)
    await board.send("m3g")
    await board.send(`${solution(board.screen)}`, 1000)
    const points = board.screen.number("SCORE")
    await board.send("\r")
    await board.send("wasd".repeat(30), 2000)
    await board.send("mh")
    assert.deepEqual(table(board.screen), [`---  ${points}`])
    await board.send("\x1b[D\x1b[D")
    assert.deepEqual(table(board.screen), ["---  10"])
})

test("a score can be signed from the score screen, until the next game ends", async () => {
    const board = await powerUp()
    await score(board, 2)
    await score(board, 1)
    await board.send("m3h")
    await board.send("\rzxv\r")
    await board.send("\r")
    assert.deepEqual(table(board.screen), ["---  20", "ZXV  10"])
    assert.doesNotMatch(board.screen.text, /sign|up to three/)
})

test("the theme, the mute and a set-up last from the moment that they are set", async () => {
    const board = await powerUp()
    await board.send("4\x1b[Cgtn")
    const { screen, send } = await powerUp({ flash: board.flash })
    await send("4")
    assert.match(screen.text, /####[^]*5:15[^]*n unmute/)
})

for (const enter of ["\r", "\n", "\r\n"]) {
    test(`an Enter that is held at the end of a game does not sign its score, and one more does: ${JSON.stringify(enter)}`, async () => {
        const board = await powerUp()
        await score(board, 2)
        await board.send(enter, 500)
        for (let i = 0; i < 10; i++) await board.send(enter, 33)
        await board.advance(500)
        assert.deepEqual(table(board.screen), ["AAA? 20"])
        await board.send(enter)
        assert.deepEqual(table(board.screen), ["AAA  20"])
    })
}

test("a game that is left just after its last hop, on a link that is behind, enters its score", async () => {
    for (let wait = 48; wait <= 96; wait += 12) {
        const board = await startGame()
        await board.send("s", 500)
        while (board.panel.lives > 1) await board.send("a", 2100)
        await board.send("\f", wait)
        await board.send("a", 1)
        await board.send("m")
        await board.send("h")
        assert.deepEqual(table(board.screen), ["---  10"])
    }
})
