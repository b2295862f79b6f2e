// A board and its copies on computers, with the firmware making the scores.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { describe, test } from "node:test"
import { sha256 } from "../../dist/scores/file.js"
import { toSetting } from "../../dist/scores/settings.js"
import { BoardSync } from "../../dist/scores/sync.js"
import { seal } from "../../src/shell/saves.ts"
import { unsignedEntry } from "../../src/shell/table.ts"
import { powerUp } from "../support/cabinet.js"
import { BoardSettings, Computer } from "../support/keepers.js"
import { score, table } from "../support/scores.js"

const fixture = name => readFileSync(`test/host/fixtures/${name}`, "utf8")

/** The first game's table, as the firmware shows it after a start. */
async function shown(settings) {
    const board = await powerUp({ settings })
    await board.send("h")
    return table(board.screen)
}

const copied = computer => shown(computer.run().journal)

async function boardWithScores(...squares) {
    const settings = new BoardSettings()
    const board = await powerUp({ settings })
    for (const count of squares) await score(board, count)
    return settings
}

describe("a board and its copies", () => {
    test("list a score once that was made on one computer and signed on another", async () => {
        const [settings, a, b] = [new BoardSettings(), new Computer(), new Computer()]
        const board = await powerUp({ settings })
        await a.connect(settings)
        await score(board, 2)
        await b.connect(settings)
        await board.send("\rzxv\r")
        settings.wipe()
        await a.connect(settings)
        assert.deepEqual(await shown(settings), ["---  20"])
        await b.connect(settings)
        await a.connect(settings)
        for (const listed of [shown(settings), copied(a), copied(b)])
            assert.deepEqual(await listed, ["ZXV  20"])
    })

    test("double nothing after a connection with the disk full, which says so", async t => {
        t.mock.timers.enable({ apis: ["setTimeout"] })
        const [settings, computer] = [await boardWithScores(3, 2), new Computer()]
        computer.isFull = true
        const { trouble } = await computer.connect(settings)
        assert.match(trouble.text, /^Not saved \(the disk is full\)/)
        await score(await powerUp({ settings }), 1)
        computer.isFull = false
        t.mock.timers.tick(1000)
        t.mock.timers.reset()
        assert.deepEqual((await computer.connect(settings)).repairs, [])
        for (const listed of [shown(settings), copied(computer)])
            assert.deepEqual(await listed, ["---  30", "---  20", "---  10"])
    })

    test("keep three ties apart, of which two were signed with no computer there", async () => {
        const [settings, computer] = [new BoardSettings(), new Computer()]
        const board = await powerUp({ settings })
        await computer.connect(settings)
        await score(board, 1)
        await score(board, 1)
        settings.unplug()
        await board.send("\rone\r")
        await score(board, 1)
        await board.send("\rtwo\r")
        await computer.connect(settings)
        assert.deepEqual(await copied(computer), ["---  10", "ONE  10", "TWO  10"])
    })

    test("keep both of two games that are alike in all but the wipe between them", async () => {
        const computer = new Computer()
        await computer.connect(await boardWithScores(1))
        const wiped = await boardWithScores(1)
        assert.deepEqual((await computer.connect(wiped)).repairs, ["restored"])
        assert.deepEqual(await shown(wiped), ["---  10", "---  10"])
    })

    test("put a tie back ahead of one that came later, and put the choices back", async () => {
        const [settings, computer] = [new BoardSettings(), new Computer()]
        const board = await powerUp({ settings })
        await score(board, 1)
        await board.send("\rone\r")
        await computer.connect(settings)
        const wiped = await boardWithScores(1)
        await computer.connect(wiped)
        assert.deepEqual(await shown(wiped), ["ONE  10", "---  10"])
        assert.equal(wiped.values.get("choices.a"), settings.values.get("choices.a"))
    })

    test("keep a game that ends while the board is being compared", async () => {
        const [settings, computer] = [new BoardSettings(), new Computer()]
        await computer.connect(await boardWithScores(1))
        settings.onStop = async () => score(await powerUp({ settings }), 2)
        await computer.connect(settings)
        assert.deepEqual(await shown(settings), ["---  20", "---  10"])
    })

    test("put a damaged table back beside it, and back in its place after a wipe", async () => {
        const [settings, computer] = [await boardWithScores(2), new Computer()]
        await computer.connect(settings)
        settings.values.set("scores1.a", "damaged")
        await computer.connect(settings)
        await score(await powerUp({ settings }), 1)
        assert.equal(settings.values.get("scores1.a"), "damaged")
        settings.wipe()
        await computer.connect(settings)
        assert.deepEqual(await shown(settings), ["---  20", "---  10"])
    })

    test("write nothing when they are alike", async () => {
        const [settings, computer] = [await boardWithScores(1), new Computer()]
        await computer.connect(settings)
        const lines = [...computer.lines]
        settings.writesLeft = 0
        await computer.connect(settings)
        assert.deepEqual(computer.lines, lines)
    })

    test("fit a full table and its dates in packets, under the longest name and in a far year", async () => {
        const name = "elevenchars"
        const computer = new Computer({ usual: { [name]: "" }, now: () => Date.UTC(3000) })
        const entries = Array.from({ length: 10 }, (_, i) => unsignedEntry(10, `0000000${i}`))
        const full = toSetting(entries.join(""), sha256)
        const settings = new BoardSettings()
        await (await computer.connect(settings)).scores.reset()
        settings.write(`${name}.a`, full)
        settings.wipe()
        await computer.connect(settings)
        assert.equal(settings.values.get(`${name}.a`), full)
    })
})

describe("a reset", () => {
    test("lasts when a computer with an old copy connects, and spares later games", async () => {
        const [settings, a, b] = [await boardWithScores(3), new Computer(), new Computer()]
        await b.connect(settings)
        await (await a.connect(settings)).scores.reset()
        await score(await powerUp({ settings }), 1)
        assert.deepEqual((await b.connect(settings)).repairs, [])
        for (const listed of [shown(settings), copied(b)])
            assert.deepEqual(await listed, ["---  10"])
    })

    test("comes back to a board that was wiped and refilled from an old copy", async () => {
        const [settings, a, b] = [await boardWithScores(3), new Computer(), new Computer()]
        await b.connect(settings)
        settings.wipe()
        await (await a.connect(settings)).scores.reset()
        settings.wipe()
        await b.connect(settings)
        await score(await powerUp({ settings }), 1)
        assert.deepEqual((await a.connect(settings)).repairs, ["reset"])
        assert.deepEqual(await shown(settings), ["---  10"])
    })
})

describe("from format 1,", () => {
    const SIGNED_SINCE = ["ZXV  30", "AB.  20", "---  10", "---  10", "---  10"]
    const oldBoard = () => new BoardSettings(JSON.parse(fixture("saves-1-unsigned.json")))
    const oldCopy = () => new Computer({ lines: fixture("copy-1.txt").split("\n") })

    test("a copy fills a wiped board", async () => {
        const settings = new BoardSettings()
        await oldCopy().connect(settings)
        assert.deepEqual(await shown(settings), ["ZXV  30", "---  20", "---  10", "---  10"])
    })

    test("a board and its copies list each game once, also through a wipe", async () => {
        const [settings, a, b] = [oldBoard(), oldCopy(), oldCopy()]
        assert.deepEqual((await a.connect(settings)).repairs, [])
        await score(await powerUp({ settings }), 1)
        await a.connect(settings)
        settings.wipe()
        for (const computer of [b, a, b]) await computer.connect(settings)
        for (const listed of [shown(settings), copied(a), copied(b)])
            assert.deepEqual(await listed, [...SIGNED_SINCE, "---  10"])
    })

    test("equal scores under other initials are other games", async () => {
        const settings = new BoardSettings({ "scores1.a": `"${seal("BBB0000030", sha256, 1)}"` })
        await oldCopy().connect(settings)
        assert.deepEqual((await shown(settings)).slice(0, 2), ["BBB  30", "ZXV  30"])
    })

    test("a backup writes nothing that an older release could not read", async () => {
        const [settings, computer] = [oldBoard(), new Computer()]
        settings.writesLeft = 0
        await new BoardSync(settings, computer.run().journal).backUp()
        assert.deepEqual(await copied(computer), SIGNED_SINCE)
    })

    test("a reset lasts against a copy", async () => {
        const settings = oldBoard()
        await (await new Computer().connect(settings)).scores.reset()
        await oldCopy().connect(settings)
        assert.deepEqual(await shown(settings), [])
    })
})

test("a board's dates of format 2 keep a reset, and what was put back after it", async () => {
    const settings = new BoardSettings(JSON.parse(fixture("saves-2.json")))
    const computer = new Computer({ lines: fixture("copy-2.txt").split("\n") })
    assert.deepEqual(await copied(computer), ["OLD  40"])
    assert.deepEqual((await computer.connect(settings)).repairs, [])
    assert.deepEqual(await copied(computer), await shown(settings))
    assert.equal(settings.values.get("scores1.t"), JSON.parse(fixture("saves-2.json"))["scores1.t"])
})
