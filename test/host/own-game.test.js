import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { cpSync, readFileSync, writeFileSync } from "node:fs"
import { after, before, describe, test } from "node:test"
import { pathToFileURL } from "node:url"
import { buildAndLoad, copyProject, newGame, save } from "../support/project.js"

function edit(path, pattern, replacement = "") {
    const text = readFileSync(path, "utf8")
    assert.match(text, pattern)
    writeFileSync(path, text.replace(pattern, replacement))
}

/** Makes a starter game that has neither text nor the other size of art. */
function newGameInOneSize(folder, size) {
    const other = size === "small" ? "large" : "small"
    const game = `${folder}/src/games/${size}`
    newGame(folder, size)
    edit(`${game}/index.ts`, /.*textView.*\n/g)
    edit(`${game}/art.data.ts`, /pictures\(small, large\)/, `pictures(${size})`)
    edit(`${game}/art.data.ts`, new RegExp(` {8}${other}: \\{[^]*?\\n {8}\\},\\n`))
}

/** Each passes a limit of the stage, and gets these words. */
// prettier-ignore
const MISUSES = [
    ["stage.sprite(15, Picture.Gem, 0, 0, Path.Hop, 0)", /sprite's index must be a whole number from 0 to 14, not 15/],
    ["stage.sprite(0, Picture.Gem, play.basket + 0.5, 0, Path.Hop, 0)", /column must be a whole number from -24 to 255, not 3.5/],
    ["stage.sprite(0, Picture.Gem, 0, -25, Path.Hop, 0)", /row must be .* not -25/],
    ["stage.sprite(0, 255, 0, 0, Path.Hop, 0)", /A picture must be/],
    ["stage.sprite(0, Picture.Gem, 0, 0, Path.Hop, -1)", /time must be/],
    ["stage.tile(49, Picture.Ground)", /A cell must be a whole number from 0 to 48, not 49/],
    ["stage.moveTile(0, -1)", /A cell must be .* not -1/],
    ["stage.tile(0, Picture.Basket)", /must be among the scene's tiles/],
    ["stage.palette(1)", /A palette must be a whole number from 0 to 0, not 1/],
    ['stage.text(Field.Lives + 1, "")', /A field must be/],
    ['stage.text(Field.Lives, "Grün")', /only have ASCII, on one line: Grün/],
    [`stage.text(Field.Lives, "${"x".repeat(81)}")`, /length must be .* to 80, not 81/],
]
const FIRST_MISUSE_LINE = 7

/** A game that commits the misuse that its seed numbers, or with the next seed draws with no scene. */
function newFaultyGame(folder) {
    newGame(folder, "faulty")
    edit(`${folder}/src/games/faulty/rules.ts`, /score: 0/, "score: setup.seed")
    save(folder, {
        "src/games/faulty/pictureview.ts": `import { Path, Stage } from "../../stage/stage"
import { Field, Picture, Scene } from "./art.packed"
import type { State } from "./rules"
export function pictureView(play: State, stage: Stage): () => void {
    if (play.score === ${MISUSES.length}) stage.palette(0)
    stage.scene(Scene.Meadow)
${MISUSES.map(([call], i) => `    if (play.score === ${i}) ${call}`).join("\n")}
    return () => {}
}`,
    })
}

describe("games of one's own", () => {
    const folder = copyProject({ after }, "dist", "test/support", "test/host/fixtures")
    let cabinet
    let LargeStage
    let startSimulator

    before(async () => {
        // Moles is a game as users have written one. A change that it needs would break theirs.
        cpSync("test/host/fixtures/moles", `${folder}/src/games/moles`, { recursive: true })
        save(folder, { "src/games/list.json": '["moles"]' })
        newGameInOneSize(folder, "small")
        newGameInOneSize(folder, "large")
        newGame(folder, "gems")
        newFaultyGame(folder)
        cabinet = await buildAndLoad(folder)
        ;({ LargeStage } = await import(pathToFileURL(`${folder}/test/support/stage.js`)))
        ;({ startSimulator } = await import(pathToFileURL(`${folder}/dist/index.js`)))
    })

    /** A simulator whose terminal is the page's. */
    async function inPage() {
        const board = await cabinet.powerUp({ pictures: true })
        const stage = new LargeStage()
        const onStage = bytes => stage.read(bytes, board.cabinet.vm.now)
        Object.assign(board.client.options, { large: true, onStage })
        board.client.detach()
        board.client.attach()
        await board.advance(500)
        return { board, stage }
    }

    const offeredIn = text => text.match(/(?<=\d )(Moles|Small|Large|Gems)/g)

    test("Moles, which has only text, plays", async () => {
        const board = await cabinet.startGame("1g", { pictures: true })
        const hole = board.screen.lines[11].match(/\(..\)/g).indexOf("(oo)")
        await board.send("asd"[hole], 10_000)
        assert.match(board.screen.text, /GAME OVER[^]*SCORE 10/)
    })

    test("each is offered where it can be shown", async () => {
        const inText = await cabinet.powerUp()
        const inPictures = await cabinet.powerUp({ pictures: true })
        assert.deepEqual(offeredIn(inText.screen.text), ["Moles", "Gems"])
        assert.deepEqual(offeredIn(inPictures.screen.text), ["Moles", "Small", "Gems"])
        assert.deepEqual(offeredIn((await inPage()).stage.text), ["Moles", "Large", "Gems"])
    })

    test("a tune's bell rings once, in text and in pictures", async () => {
        for (const pictures of [false, true]) {
            let bells = 0
            const onOutput = bytes => (bells += bytes.filter(byte => byte === 7).length)
            const board = await startSimulator({ seed: 1, pictures, onOutput })
            board.type("4g")
            while (board.panel.rgb !== "purple") await board.advance(500)
            assert.equal(bells, 3)
            board.type("t")
            await board.advance(500)
            assert.equal(bells, 3)
        }
    })

    test("one with no text is in pictures, whatever the theme", async () => {
        const board = await cabinet.startGame("t", { pictures: true })
        assert.doesNotMatch(board.screen.text, /▄/)
        await board.send("2g")
        assert.match(board.screen.text, /LIVES 3[^]*▄/)
    })

    test("one with only large art plays in the page, and elsewhere says what it needs", async () => {
        const { board, stage } = await inPage()
        await board.send("3g")
        assert.ok(stage.namesAt(board.cabinet.vm.now).includes("Basket"))
        board.client.options.onStage = undefined
        board.client.detach()
        board.client.attach()
        await board.advance(500)
        assert.match(board.screen.text, /This game needs another screen/)
        assert.equal(board.panel.rgb, "blue")
    })

    test("a view that passes a limit of the stage is stopped, in words and with its line", async () => {
        const cases = MISUSES.map(([, words], i) => [words, FIRST_MISUSE_LINE + i])
        cases.push([/must first call stage.scene/, FIRST_MISUSE_LINE - 2])
        for (const [seed, [words, line]] of cases.entries()) {
            const { message } = await cabinet
                .startGame("5g", { pictures: true, seed })
                .catch(it => it)
            assert.match(message, words)
            assert.match(message, new RegExp(`message: .*\\n.*faulty/pictureview.ts:${line}: `))
        }
    })

    test("npm run new-game refuses an id that is wrong or taken, and changes nothing", () => {
        const list = () => readFileSync(`${folder}/src/games/list.json`, "utf8")
        assert.equal(list(), '["moles", "small", "large", "gems", "faulty"]')
        for (const [args, words] of [
            [[], /Give the game one id/],
            [["../Frog"], /must be up to nine small letters/],
            [["qbert"], /There is already a src\/games\/qbert/],
            [["random"], /There is already a src\/games\/random.ts/],
        ]) {
            const command = ["host/starter/main.js", ...args]
            const { status, stderr } = spawnSync(process.execPath, command, { cwd: folder })
            assert.match(`${stderr}`, words)
            assert.equal(status, 1)
        }
        assert.equal(list(), '["moles", "small", "large", "gems", "faulty"]')
    })
})

test("with one game, the title has that game's name as its logo", async t => {
    const folder = copyProject(t, "dist", "test/support", "test/host/fixtures")
    newGame(folder, "hi")
    save(folder, { "src/games/list.json": '["hi"]' })
    const { startGame } = await buildAndLoad(folder)
    const { screen } = await startGame("t")
    const logo = screen.lines.slice(3, 10).map(line => line.trim())
    assert.equal(logo[0], "##      ##  ##########")
    assert.equal(logo[3], "##########      ##")
    assert.doesNotMatch(screen.text, /Q\*bert|arcade cabinet/)
})
