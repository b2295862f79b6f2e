import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { startSimulator } from "devicescript-qbert"
import { packetsOf } from "../../dist/link/packets.js"
import { LATEST_RESTART } from "../../src/shell/uptime.ts"
import { table } from "../support/scores.js"
import { solution } from "../support/shooter.js"
import { assertRepaintsAlike, startGame } from "../support/cabinet.js"

/** Passes each of the firmware's screen packets through `keep`. */
function tapScreenPackets(board, keep) {
    const deliver = board.cabinet.onFrame
    board.cabinet.onFrame = frame => {
        const [packet] = packetsOf(frame)
        if (packet.serviceCommand !== 0x80 || packet.isCommand || keep(packet)) deliver(frame)
    }
}

/** Skips weeks in which nothing happens, in steps that the runtime's timers can span. */
async function jump(board, millis) {
    for (let left = millis; left > 0; left -= 1 << 20) {
        board.cabinet.vm.now += 1 << 20
        board.cabinet.nextBeat += 1 << 20
        await board.advance(1)
    }
    await board.advance(3000)
}

describe("startSimulator", () => {
    test("gives the same bytes for the same seed and inputs, with boards side by side", async () => {
        const outputs = [[], [], []]
        const boards = await Promise.all(
            [7, 7, 8].map((seed, i) =>
                startSimulator({ seed, onOutput: bytes => outputs[i].push(...bytes) }),
            ),
        )
        for (const key of "gsdswd") {
            for (const board of boards) board.type(key)
            for (const board of boards) await board.advance(1700)
        }
        assert.deepEqual(outputs[0], outputs[1])
        assert.notDeepEqual(outputs[0], outputs[2])
    })

    test("stands still between calls", async () => {
        const board = await startGame()
        const { bytes } = board.screen
        await new Promise(resolve => setTimeout(resolve, 900))
        assert.equal(board.screen.bytes, bytes)
    })

    test("powers up again from its flash", async () => {
        const first = await startGame("gsm")
        const again = await startGame("h", { flash: first.flash })
        assert.match(again.screen.text, /1\. --- +10/)
    })

    test("runs for years: it restarts when nobody is there, and keeps even a game that was left on", async t => {
        const printed = t.mock.method(console, "error")
        const board = await startGame("3g")
        await board.send(solution(board.screen), 2000)
        const points = board.screen.number("SCORE")
        for (let restarts = 0; restarts < 4; restarts++) {
            await jump(board, LATEST_RESTART)
            assert.match(board.screen.text, /g start/)
        }
        await board.send("3h")
        assert.deepEqual(table(board.screen), [`---  ${points}`])
        assert.equal(printed.mock.callCount(), 0)
    })

    test("has a shooter that still answers after 2^30 ms", async () => {
        const board = await startGame("3g")
        await jump(board, 2 ** 30)
        if (board.panel.rgb === "blue") await board.send("p")
        await board.send("i")
        assert.match(board.screen.text, /TURN 1 /)
    })

    test("refuses to advance from inside onOutput", async () => {
        const boards = []
        boards.push(await startSimulator({ onOutput: () => boards[0]?.advance(1) }))
        await assert.rejects(async () => {
            boards[0].type("g")
            await boards[0].advance(100)
        }, /inside onOutput/)
    })

    test("names what is wrong with bad arguments", async () => {
        await assert.rejects(startSimulator({ seed: "7" }), /seed must be a whole number/)
        await assert.rejects(startSimulator({ flash: [] }), /flash must be/)
        const board = await startSimulator()
        await assert.rejects(board.advance(-1), /zero or more/)
        await assert.rejects(board.advance(), /zero or more/)
        assert.throws(() => board.type(5), /takes a string or a Uint8Array, not number/)
        assert.throws(() => board.press("fire"), /no button "fire".*pause/)
    })
})

describe("the link", () => {
    test("spends no packet on a key, and two on a hop: Q first, and then the rest", async () => {
        const board = await startGame()
        let packets = 0
        tapScreenPackets(board, () => ++packets)
        await board.send("xyz", 100)
        assert.equal(packets, 0)
        await board.send("s", 300)
        assert.equal(packets, 2)
        await board.send("a", 100)
        assert.deepEqual([packets, board.panel.lives], [4, 3])
    })

    for (const [name, keys] of [
        ["in a burst", "tp"],
        ["at the very end", "p"],
    ]) {
        test(`repaints after a packet is lost ${name}`, async () => {
            const [board, twin] = [await startGame(), await startGame()]
            let packets = 0
            tapScreenPackets(board, () => ++packets !== 1)
            for (const each of [board, twin]) await each.send(keys, 1000)
            assert.equal(board.screen.picture, twin.screen.picture)
            assert.equal(board.panel.rgb, "blue")
        })
    }

    test("pauses when the terminal falls silent, and repaints when it is back", async () => {
        const board = await startGame()
        const { onBeat } = board.cabinet
        board.cabinet.onBeat = () => {}
        await board.advance(20_000)
        board.screen.write("\x1b[2J")
        board.cabinet.onBeat = onBeat
        await board.advance(600)
        assert.match(board.screen.text, /PAUSED[^]*TIME 1:59/)
        await assertRepaintsAlike(board)
    })
})
