// A newcomer needs no manual: the rules, the keys and the outcome are on the screen.
import assert from "node:assert/strict"
import { test } from "node:test"
import { loadCatalogue } from "../../dist/firmware.js"
import { PadButton } from "../../src/cabinet/protocol.ts"
import { FIRST_GLYPH } from "../../src/stage/layout.ts"
import { KEYS, onScreen, readBomb } from "../support/bomb.js"
import { advanceUntil, powerUp, startGame } from "../support/cabinet.js"
import { picturesOn, textsOn } from "../support/sights.js"
import { spectate } from "../support/spectator.js"

const wordsOn = stage =>
    textsOn(stage)
        .map(({ text }) => text)
        .join("\n")

for (const [name, key, rules] of [
    ["Q*bert", "1", { RuleSwatch: /TARGET colour/, RuleBall: /balls/, Snake: /chases/ }],
    ["Arcade", "2", { RuleSwatch: /TARGET colour/, GreenBall: /friend/, RuleDisc: /disc/ }],
    ["the shooter", "3", { RuleKiller: /next to you wins/, RuleDanger: /red squares/ }],
    ["the bomb", "4", { Bomb: /For two/, Manual: /manual/ }],
]) {
    test(`the title has the rules of ${name}, each beside its picture`, async () => {
        const spectator = await spectate()
        await spectator.send(key, 500)
        for (const stage of spectator.stages) {
            const pictures = picturesOn(stage, spectator.now)
            for (const [wanted, words] of Object.entries(rules)) {
                const { top, height } = pictures.find(it => it.name === wanted)
                const text = textsOn(stage).find(it => words.test(it.text))
                const isBeside = text.top < top + height && top < text.top + text.height
                assert.ok(isBeside, `${stage.size}: ${wanted}`)
            }
        }
    })
}

test("no demo replaces the bomb's set-up", async () => {
    const board = await powerUp()
    await board.send("4", 600_000)
    assert.match(board.screen.text, /strikes allowed/)
})

test("in pictures, the keys step aside during play and come back in the pause", async () => {
    const spectator = await spectate()
    const showing = pattern => spectator.stages.map(stage => pattern.test(wordsOn(stage)))
    await spectator.send("3g", 500)
    assert.deepEqual(showing(/p pause/), [true, true])
    await spectator.send("", 10_000)
    assert.deepEqual(showing(/pause|title/), [false, false])
    await spectator.send("p")
    assert.deepEqual(showing(/p play on/), [true, true])
})

test("a stick's hint for down is the triangle for up, turned over", async () => {
    const spectator = await spectate()
    await spectator.send("g")
    spectator.pad(PadButton.Down)
    await spectator.send("", 200)
    const { font } = loadCatalogue().art
    const rowsOf = way => {
        const sign = new RegExp(`(.) ${way}`).exec(wordsOn(spectator.stages[1]))[1]
        const start = 5 * (sign.charCodeAt(0) - FIRST_GLYPH)
        const columns = font.slice(start, start + 5)
        return [0, 1, 2, 3, 4, 5, 6].map(row => columns.map(bits => (bits >> row) & 1).join(""))
    }
    assert.deepEqual(rowsOf("down-left"), rowsOf("up-right").reverse())
})

for (const [outcome, firstHops] of [
    ["PLAYER 1 WINS", ["s", ""]],
    ["PLAYER 2 WINS", ["", "s"]],
    ["A DRAW", ["s", "s"]],
]) {
    test(`a game for two says who is out, and ends in ${outcome}`, async () => {
        const spectator = await spectate()
        const said = [new Set(), new Set(), new Set()]
        spectator.onFrame = () =>
            [spectator.screen.text, ...spectator.stages.map(wordsOn)].forEach((text, i) => {
                for (const words of text.match(/PLAYER \d (OUT|WINS)|A DRAW/g) ?? [])
                    said[i].add(words)
            })
        await spectator.send(`2${KEYS.right}g`, 100)
        // Each of the eight turns ends in a fall.
        for (let turn = 0; turn < 8; turn++) {
            await spectator.send("", 1600)
            await spectator.send(firstHops[turn] ?? "", 350)
            await spectator.send("a", 1700)
        }
        for (const words of said) assert.deepEqual([...words], ["PLAYER 1 OUT", outcome])
    })
}

test("the puzzle that has set the bomb off stays as it was, to be checked", async () => {
    let blasts = 0
    for (let seed = 1; blasts < 5; seed++) {
        assert.ok(seed <= 20, "too few bombs have exploded")
        const noStrikes = KEYS.down + KEYS.left + KEYS.left
        const board = await startGame(`4${noStrikes}g`, { seed })
        await advanceUntil(board, () => readBomb(board.screen).labels.length === 4)
        const puzzle = () => {
            const { display, labels } = readBomb(board.screen)
            return [display, ...labels]
        }
        const before = puzzle()
        await onScreen(board).press("Memory", 1)
        if (board.panel.lives > 0) continue
        blasts++
        assert.match(board.screen.text, /Memory +BOOM[^]*Stage 1 of Memory needed/)
        assert.deepEqual(puzzle(), before)
    }
})

test("no colour text is in xterm's dark blue, and only white or yellow is on it", async () => {
    const [DARK_BLUE, BRIGHT_YELLOW, BRIGHT_WHITE] = [4, 11, 15]
    for (const keys of ["4", "g", "2gp", "3g", "4g", "h"]) {
        const board = await startGame(keys)
        await board.advance(1000)
        for (const { char, ink, paper } of board.screen.cells.flat()) {
            assert.notEqual(ink, DARK_BLUE, keys)
            if (paper === DARK_BLUE && char !== " ")
                assert.ok([BRIGHT_YELLOW, BRIGHT_WHITE].includes(ink), keys)
        }
    }
})
