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
import { scoresInFile, sha256 } from "../../dist/scores/file.js"
import { Trouble } from "../../dist/scores/trouble.js"
import { seal } from "../../src/shell/saves.ts"
import { powerUp } from "../support/cabinet.js"
import { score, table, tablesAfterPowerCycle } from "../support/scores.js"

const fixture = name => readFileSync(`test/host/fixtures/${name}`, "utf8")
const SAVES = JSON.parse(fixture("saves-1.json"))

/** Storage that starts with `saves`, and lists the keys that are written after that. */
function preloaded(saves) {
    const written = []
    return { written, read: () => Object.entries(saves), write: key => written.push(key) }
}

describe("saves", () => {
    test("of format 1 still open, whole", async () => {
        const tables = await tablesAfterPowerCycle({ settings: preloaded(SAVES) })
        assert.deepEqual(
            tables.map(entries => entries.length),
            [10, 1, 1, 1],
        )
        assert.deepEqual(
            tables.map(([best]) => best),
            ["ZXV  1240", "QBT  9999999", "SHT  480", "BMB  1017"],
        )
    })

    for (const [format, name] of [
        [1, "saves-1-unsigned.json"],
        [2, "saves-2.json"],
    ]) {
        test(`of format ${format} open with unsigned ties, choices and settings, and take more`, async () => {
            const board = await powerUp({ settings: preloaded(JSON.parse(fixture(name))) })
            await score(board, 1)
            await board.send("\rnew\r")
            const { screen, send } = await powerUp({ flash: board.flash })
            await send("h")
            assert.deepEqual(table(screen), [
                "ZXV  30",
                "AB.  20",
                "---  10",
                "---  10",
                "---  10",
                "NEW  10",
            ])
            await send("m4")
            assert.match(screen.text, /5:15[^]*n unmute/)
        })
    }

    const good = SAVES["scores1.a"]
    const unreadable = {
        "a changed digit": good.replace("1240", "9240"),
        "a cut end": good.slice(0, 30),
        "a newer version": `"${seal("who knows", sha256, 3)}"`,
        "no text at all": "\x01{",
        "a single byte": "7",
        "letters past ASCII": '"1:é€é€é€é€é€é€:€€€€€€€€"',
    }
    for (const [fault, save] of Object.entries(unreadable)) {
        test(`with ${fault} are left alone, and new scores go beside them`, async () => {
            const settings = preloaded({ ...SAVES, "scores1.a": save })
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
        appendFileSync(path, "\r\n3:who knows:00000000\r\n1:scores1.a AAA00")
        const before = readFileSync(path, "utf8")
        await score(await powerUp(open("old")), 3)
        assert.ok(readFileSync(path, "utf8").startsWith(before))
        assert.deepEqual(
            [length, (await tablesAfterPowerCycle(open("old")))[0]],
            [2, ["ZXV  1240", "AAA  310", "---  30"]],
        )
    })

    for (const name of ["journal-1-windows.txt", "journal-2.txt"]) {
        test(`${name} opens with the ties, choices and settings of two windows`, async () => {
            writeFileSync(join(folder, name), fixture(name))
            const { screen, send } = await powerUp(open(name))
            await send("h")
            assert.deepEqual(table(screen), ["---  30", "ONE  20", "---  20", "TWO  10", "---  10"])
            await send("m4")
            assert.match(screen.text, /5:15[^]*n unmute/)
        })
    }

    test("keeps a finished line that a power cut has followed with NULs or erased flash", async () => {
        for (const byte of [0, 0xff]) {
            await score(await powerUp(open(`cut${byte}`)), 2)
            appendFileSync(join(folder, `cut${byte}`), Buffer.alloc(4096, byte))
            await score(await powerUp(open(`cut${byte}`)), 1)
            const [classic] = await tablesAfterPowerCycle(open(`cut${byte}`))
            assert.deepEqual(classic, ["---  20", "---  10"])
        }
    })

    test("that cannot be read says so at once", () => {
        const trouble = new Trouble()
        assert.deepEqual(scoresInFile(folder, trouble).read(), [])
        assert.match(trouble.text, /^Not loaded or saved \(it is a folder\)/)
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
        await second.send("4n\t\x1b[C")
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
