import assert from "node:assert/strict"
import {
    appendFileSync,
    copyFileSync,
    mkdtempSync,
    readFileSync,
    rmSync,
    writeFileSync,
} from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { after, describe, test } from "node:test"
import { scoresInFile } from "../../dist/scores/file.js"
import { Trouble } from "../../dist/scores/trouble.js"
import { assertRepaintsAlike, powerUp, startGame } from "../support/cabinet.js"
import { score, table } from "../support/scores.js"
import { solution } from "../support/shooter.js"

const RECORDS = JSON.parse(readFileSync("test/host/fixtures/records-1.json"))

async function tablesAfterPowerCycle(options) {
    const board = await powerUp(options)
    const tables = []
    for (const key of ["h", ..."234"]) {
        await board.send(key)
        tables.push(table(board.screen))
    }
    return tables
}

/** Storage that starts with `records`, and lists the keys that are written after that. */
function preloaded(records) {
    const written = []
    return { written, read: () => Object.entries(records), write: key => written.push(key) }
}

test("a key that follows a bare Enter at once comes after the signing", async () => {
    const board = await powerUp()
    await score(board, 2)
    await board.send("\r")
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
        await board.send(`\r${keys}`)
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

describe("stored records", () => {
    test("of format 1 still open, whole", async () => {
        const tables = await tablesAfterPowerCycle({ settings: preloaded(RECORDS) })
        assert.deepEqual(
            tables.map(entries => entries.length),
            [10, 1, 1, 1],
        )
        assert.deepEqual(
            tables.map(([best]) => best),
            ["ZXV  1240", "QBT  9999999", "SHT  480", "BMB  1017"],
        )
    })

    const good = RECORDS["scores1.a"]
    const unreadable = {
        "a changed digit": good.replace("1240", "9240"),
        "a cut end": good.slice(0, 30),
        "a newer version": good.replace('"1:', '"2:'),
        "no text at all": "\x01{",
        "a single byte": "7",
        "letters past ASCII": '"1:é€é€é€é€é€é€:€€€€€€€€"',
    }
    for (const [fault, record] of Object.entries(unreadable)) {
        test(`with ${fault} are left alone, and new scores go beside them`, async () => {
            const settings = preloaded({ ...RECORDS, "scores1.a": record })
            const board = await powerUp({ settings })
            await score(board, 1)
            assert.deepEqual(settings.written, ["scores1.b"])
            const [classic, arcade] = await tablesAfterPowerCycle({ flash: board.flash })
            assert.deepEqual([classic, arcade], [["---  10"], ["QBT  9999999"]])
        })
    }
})

describe("the desktop's journal", () => {
    const folder = mkdtempSync(join(tmpdir(), "qbert-"))
    after(() => rmSync(folder, { recursive: true }))
    const open = name => ({ settings: scoresInFile(join(folder, name)) })

    test("loses nothing when two games run at once", async () => {
        const boards = [await powerUp(open("two")), await powerUp(open("two"))]
        for (const squares of [1, 2]) for (const board of boards) await score(board, squares)
        await boards[1].send("\rtwo\r")
        await boards[0].send("\rone\r")
        const [classic] = await tablesAfterPowerCycle(open("two"))
        assert.deepEqual(classic.toSorted(), ["---  10", "---  10", "ONE  20", "TWO  20"])
    })

    test("of format 1 still opens, also after a torn line, a newer line and Notepad", async () => {
        const path = join(folder, "old")
        copyFileSync("test/host/fixtures/journal-1.txt", path)
        const { length } = (await tablesAfterPowerCycle(open("old")))[0]
        appendFileSync(path, "\r\n2:who knows:00000000\r\n1:scores1.a AAA00")
        const before = readFileSync(path, "utf8")
        await score(await powerUp(open("old")), 3)
        assert.ok(readFileSync(path, "utf8").startsWith(before))
        assert.deepEqual(
            [length, (await tablesAfterPowerCycle(open("old")))[0]],
            [2, ["ZXV  1240", "AAA  310", "---  30"]],
        )
    })

    test("opens with any line ending", () => {
        const sample = "test/host/fixtures/journal-1.txt"
        const read = ending => {
            writeFileSync(
                join(folder, "ends"),
                readFileSync(sample, "utf8").replaceAll("\n", ending),
            )
            return scoresInFile(join(folder, "ends")).read()
        }
        assert.equal(read("\n").length, 2)
        for (const ending of ["\r", "\r\n"]) assert.deepEqual(read(ending), read("\n"))
    })

    test("keeps one window's change when another makes its own", async () => {
        const [first, second] = [await powerUp(open("choices")), await powerUp(open("choices"))]
        await first.send("t4\x1b[C")
        await second.send("n4\t\x1b[C")
        const { screen, send } = await powerUp(open("choices"))
        await send("4")
        assert.match(screen.text, /####[^]*5:15[^]*< +3 +>[^]*n unmute/)
    })

    test("gives a tie in a second window an entry of its own", async () => {
        const [first, second] = [await powerUp(open("tie")), await powerUp(open("tie"))]
        for (const board of [first, second]) await score(board, 1)
        await first.send("\rone\r")
        assert.deepEqual((await tablesAfterPowerCycle(open("tie")))[0], ["ONE  10", "---  10"])
    })

    test("that cannot be written says so once, and catches up when it can", async () => {
        const trouble = new Trouble()
        const said = []
        trouble.onChange = () => said.push(trouble.text)
        writeFileSync(join(folder, "blocked"), "")
        const board = await powerUp({
            settings: scoresInFile(join(folder, "blocked/scores"), trouble),
        })
        for (const squares of [1, 2]) await score(board, squares)
        assert.equal(said.length, 1)
        assert.match(said[0], /^Not saved \(.+\): high scores and choices in .*blocked/)
        rmSync(join(folder, "blocked"))
        await new Promise(resolve => (trouble.onChange = resolve))
        assert.deepEqual((await tablesAfterPowerCycle(open("blocked/scores")))[0], [
            "---  20",
            "---  10",
        ])
    })

    test("that is removed during play comes back whole", async () => {
        const board = await powerUp(open("gone/scores"))
        await score(board, 1)
        rmSync(join(folder, "gone"), { recursive: true })
        await score(board, 2)
        assert.deepEqual((await tablesAfterPowerCycle(open("gone/scores")))[0], [
            "---  20",
            "---  10",
        ])
    })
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
