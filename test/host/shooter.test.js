import assert from "node:assert/strict"
import { test } from "node:test"
import { assertRepaintsAlike, DRAWN, startGame } from "../support/cabinet.js"
import { find, readMap, solution } from "../support/shooter.js"

const begin = (seed = 1, options = {}) => startGame("3g", { seed, ...options })

function assertFairMap(map, level) {
    const inside = map.slice(1, -1).map(row => row.slice(1, -1))
    assert.equal(find(map, "##").length - find(inside, "##").length, 2 * 20 + 2 * 13)
    const percent = tile => (100 * find(inside, tile).length) / (18 * 13)
    assert.ok(percent("##") >= 5 && percent("##") <= 10)
    assert.equal(Math.round(percent("E ")), 3 + level)
    const [player] = find(map, "@ ")
    for (const { x, y } of find(map, "E "))
        assert.ok(Math.abs(x - player.x) + Math.abs(y - player.y) > 3)
}

test("every map of the table is fair, and is won in par on the real bytecode", async () => {
    const maps = new Set()
    for (let seed = 0; seed < 64; seed++) {
        const board = await begin(seed)
        const { screen } = board
        for (let level = 1; level <= 10; level++) {
            const map = readMap(screen)
            assertFairMap(map, level)
            maps.add(map.join())
            assert.deepEqual(board.panel, {
                digit: level.toString(16).toUpperCase(),
                lives: 1,
                rgb: "green",
            })
            const [score, par] = [screen.number("SCORE"), screen.number("PAR")]
            await board.send(solution(screen), 1500)
            assert.match(screen.text, /CLEARED/)
            assert.deepEqual([screen.number("TURN"), find(readMap(screen), "E ")], [par, []])
            assert.equal(screen.number("SCORE") - score, 10 * find(map, "E ").length + 5 * par)
            if (level < 10) await board.send("\r", 400)
        }
        assert.match(screen.text, /YOU WIN/)
        assert.equal(board.panel.rgb, "purple")
    }
    assert.equal(maps.size, 640)
})

test("arrows shoot as i j k l do, and keys typed ahead play as keys typed slowly", async () => {
    const [slow, fast] = [await begin(), await begin()]
    const keys = solution(slow.screen).slice(0, -1)
    for (const key of keys) await slow.send(key.toUpperCase())
    await fast.send(
        keys.replace(/[iklj]/g, key => `\x1b[${"ABCD"["iklj".indexOf(key)]}`),
        1000,
    )
    assert.equal(fast.screen.picture, slow.screen.picture)
    await assertRepaintsAlike(fast)
})

test("keys typed ahead never reach the next level or game", async () => {
    const board = await begin()
    await board.send(`${solution(board.screen)}wasd`, 1000)
    await board.send("\rwasdijkl".repeat(20), 1000)
    assert.match(board.screen.text, /LEVEL 2[^]*TURN 0 /)
    await board.send("igyijkl", 1000)
    assert.match(board.screen.text, /LEVEL 1[^]*TURN 0 /)
})

test("a shot leaves a brief trace, and then nothing is sent until the next key", async () => {
    const board = await begin()
    const traces = () =>
        readMap(board.screen)
            .flat()
            .filter(tile => /[-|*]/.test(tile)).length
    const { bytes } = board.screen
    await board.send("l", 50)
    assert.ok(traces() > 0)
    await board.advance(DRAWN)
    assert.equal(traces(), 0)
    const after = board.screen.bytes
    assert.ok(after - bytes < 500, "more than the changed tiles was sent")
    await board.advance(600_000)
    assert.equal(board.screen.bytes, after)
})

test("a refused step costs no turn", async () => {
    for (let seed = 0; ; seed++) {
        const board = await begin(seed)
        const map = readMap(board.screen)
        const [{ x, y }] = find(map, "@ ")
        if (map[y - 1][x] !== "##") continue
        const { text } = board.screen
        await board.send("w")
        return assert.equal(board.screen.text, text)
    }
})

test("the enemy that got you is marked, and the game is over", async () => {
    const board = await begin()
    await board.send("i".repeat(40), 1000)
    const map = readMap(board.screen)
    const [[player], [killer]] = [find(map, "@ "), find(map, "E!")]
    assert.equal(Math.abs(player.x - killer.x) + Math.abs(player.y - killer.y), 1)
    assert.match(board.screen.text, /GAME OVER/)
    assert.deepEqual(board.panel, { digit: "1", lives: 0, rgb: "purple" })
    await assertRepaintsAlike(board)
})

test("a paused shooter drops its keys", async () => {
    const board = await begin()
    await board.send("pijklp")
    assert.match(board.screen.text, /TURN 0 /)
})

test("each turn over par takes five points from the bonus", async () => {
    for (let seed = 0; seed < 64; seed++) {
        const keys = solution((await begin(seed)).screen)
        for (const spare of "ijkl") {
            const board = await begin(seed)
            const enemies = find(readMap(board.screen), "E ").length
            await board.send(keys.slice(0, -1) + spare + keys.at(-1), 1500)
            const [turns, par] = [board.screen.number("TURN"), board.screen.number("PAR")]
            if (board.screen.text.includes("CLEARED") && turns === par + 1)
                return assert.equal(board.screen.number("SCORE"), 10 * enemies + 5 * (par - 1))
        }
    }
    return assert.fail("no map has a turn to spare")
})

test("a repaint just after a shot and a pause has the figures", async () => {
    const board = await begin()
    await board.send("ip")
    await board.send("\f")
    assert.match(board.screen.text, /SCORE \d+[^]*TURN \d /)
    await board.send("p")
    assert.match(board.screen.text, /TURN 1 /)
})
