import assert from "node:assert/strict"
import { readFileSync, rmSync, symlinkSync } from "node:fs"
import { after, describe, test } from "node:test"
import { packData } from "../../host/build/pack.js"
import { copyProject, save } from "../support/project.js"

const home = process.cwd()
after(() => process.chdir(home))
process.chdir(copyProject({ after }))

const ART = "[Frog] at=1,1\n.g.\nggg\n\n[Car]\nrr r.\nrr .r\n"
const FROG = {
    "../list.json": '["frog"]',
    "index.ts": "export {}",
    "small.art": ART,
    "large.art": ART,
    "art.data.ts": `import { fields, pictures, scenes } from "#pack"
import large from "./large.art"
import small from "./small.art"
export const Picture = pictures(small, large)
export const Field = fields("Score")
const LAYOUT = {
    origin: [0, 0],
    cell: [4, 4],
    fields: { Score: { at: [1, 1] } },
}
export const Scene = scenes({
    Road: {
        columns: 4,
        rows: 4,
        tiles: [Picture.Car],
        fields: Field,
        palettes: [[1, 2, 3, 4, 5]],
        small: LAYOUT,
        large: LAYOUT,
    },
})`,
    "game.data.ts": `import { actions, game, tunes } from "#pack"
export const Action = actions({
    Hop: { keys: ["w"], label: "hop" },
    Back: { keys: ["s"], label: "back" },
})
export const Tune = tunes({
    Hop: { millis: 40, notes: "A#5" },
})
export const INFO = game({
    id: "frog",
    name: "Frog",
    instructions: \`Cross
the road.\`,
    actions: Action,
    tunes: Tune,
})`,
}

/** Packs the game, with some of its files replaced. A pair is a piece of the usual file and what replaces it. */
function packFrog(changes = {}) {
    rmSync("src/games/frog", { recursive: true, force: true })
    save("src/games/frog", FROG)
    for (const [name, change] of Object.entries(changes))
        save("src/games/frog", {
            [name]: Array.isArray(change) ? FROG[name].replace(...change) : change,
        })
    return packData()
}

async function assertNamed(changes, ...expected) {
    const { message } = await packFrog(changes).then(
        () => assert.fail("It was packed."),
        error => error,
    )
    const lines = message.replaceAll("src/games/frog/", "").split("\n")
    assert.equal(lines.length, expected.length, message)
    expected.forEach((pattern, i) => assert.match(lines[i], pattern))
}

const packedFiles = () =>
    ["games/frog/game", "games/frog/art", "stage/art", "build"].map(name =>
        readFileSync(`src/${name}.packed.ts`, "utf8"),
    )

async function assertSameAsClean(changes) {
    const clean = [await packFrog(), packedFiles()]
    assert.deepEqual([await packFrog(changes), packedFiles()], clean)
}

describe("a mistake in a data file", () => {
    test("comes with all the others, each with its file and line", () =>
        assertNamed(
            {
                "../list.json": '[\n"frog",\n"toad"]',
                "art.data.ts": ["Picture.Car", "Picture.Cars"],
                "game.data.ts": FROG["game.data.ts"].replace("A#5", "H5").replace('"s"', '"S"'),
                "large.art": ["ggg", "gxg"],
                "more.data.ts": "\nexport const A = (",
                "other.data.ts": "const lanes = []\n\nexport const FIRST = lanes[0].speed",
                "user.data.ts": 'import { FIRST } from "./other.data"\nexport const B = FIRST.x',
            },
            /^art.data.ts:15: There is nothing named Cars. The nearest is Car.$/,
            /^game.data.ts:4: There is no key "S"/,
            /^game.data.ts:7: "H5" is not a note/,
            /^large.art:3: \[Frog\] has "x", which is none of the colours/,
            /^more.data.ts:2: Unexpected end of file/,
            /^other.data.ts:3: TypeError/,
            /^src\/games\/list.json:3: "toad" is listed, but there is no/,
        ))

    for (const [file, from, to, expected] of [
        ["game", ', label: "back"', "", /:4: Back.label is missing/],
        ["game", '["s"]', '"s"', /:4: Back.keys must be a list, not "s"/],
        ["game", '["s"]', '["w"]', /:4: Back has the key "w", which is taken by Hop/],
        ["game", "Back:", "Hop:", /:4: Duplicate key "Hop"/],
        ["game", '"frog"', '"toad"', /:9: The game's id must be its folder's name, "frog"/],
        ["game", '"Frog"', '"Frog’s day"', /:11: name has "’", but/],
        ["game", "Cross", "x".repeat(99), /:12: instructions must have at most \d+ characters/],
        ["game", "    actions: Action,\n", "", /:9: actions must be what actions\(\)/],
        ["game", "tunes: Tune", "tune: Tune", /:15: tune is not an option/],
        ["art", "at: [1, 1]", "at: [1, 30]", /:9: Score is outside a terminal/],
        ["art", '("Score")', '("Score", "Score")', /:5: Score is named twice/],
        ["art", "rows: 4", "rows: 4.5", /:14: Road.rows must be a whole number/],
        ["art", "[1, 2, 3, 4, 5]", '{ k: "navy" }', /:17: .*k must be a colour such as/],
        ["art", /$/, "\nexport const SPEEDS = [1 / 0]", /:22: SPEEDS holds Infinity/],
        ["art", /$/, "\nexport const LANES = new Map()", /:22: LANES holds a Map/],
    ])
        test(`is named: ${expected.source}`, () =>
            assertNamed({ [`${file}.data.ts`]: [from, to] }, expected))

    for (const [list, expected] of [
        ['["frog"\n"qbert"]', /list.json:2: This must be a list .*CommaExpected/],
        ["[]", /list.json:1: This must be a list/],
        ['["frog",\n"frog"]', /list.json:2: "frog" is listed twice/],
    ])
        test(`is named: ${expected.source}`, () => assertNamed({ "../list.json": list }, expected))
})

describe("art", () => {
    const rows = (width, height, letters = "g") =>
        `${letters.repeat(width).slice(0, width)}\n`.repeat(height)

    for (const [from, to, expected] of [
        [/$/, "[Frog]\ng", /:8: \[Frog\] is already the name of the picture at line 1/],
        ["[Car]", "[Car] like=Frog", /:6: \[Car\] has both like= and rows/],
        [/^/, "ggg\n", /:1: This stands before the first \[Name\]/],
        ["ggg", "ggg\n\nggg", /:5: A blank line cuts Frog in two/],
        ["ggg", "gg\nggg", /:3: \[Frog\] has a row of 2 pixels among rows of 3/],
        ["ggg", "#.#", /:3: \[Frog\] has "#"/],
        ["[Car]", "[Car", /:5: A picture's name must end with \]/],
        ["at=1,1", "mirored", /:1: \[Frog\] has "mirored"/],
        ["at=1,1", "at=1,200", /:1: \[Frog\] needs an at= that is under 128/],
        ["at=1,1", "moving=Leap", /:1: \[Frog\] moves as Leap, which is no picture/],
        ["at=1,1", 'says="#1"', /:1: \[Frog\] has says=, which is only for small.art/],
        ["at=1,1", "says=Ow", /:1: \[Frog\] has "says=Ow"/],
        [/$/, "[Log]\nn", /:8: \[Log\] is not in small.art/],
        ["rr r.\nrr .r", "r r r", /:5: \[Car\] has 3 frames, but 2 in small.art/],
        [".g.\nggg\n", rows(1500, 1500), /:1: \[Frog\] is 1500 by 1500 pixels, on a stage of 240/],
        [".g.\nggg\n", rows(240, 240, "kwonrpvgyc"), /:1: The large art takes \d+ bytes.*\[Frog\]/],
    ])
        test(`is not misread: ${expected.source}`, () =>
            assertNamed({ "large.art": [from, to] }, expected))

    test("starts from like= wherever that stands among the options", async () => {
        const art = `${ART}[Van] at=2,0 swap=rg like=Car`
        const { pictures } = (await packFrog({ "small.art": art, "large.art": art })).art
        assert.deepEqual(pictures.find(it => it.name === "Van").large, {
            rows: ["77", "77"],
            anchor: [2, 0],
        })
    })

    test("has any of its 16 colours from the scene, and the usual ones otherwise", async () => {
        const change = ["[1, 2, 3, 4, 5]", "{ k: 0x000040, m: 0x808080, 2: 7 }, [9]"]
        const { scenes } = (await packFrog({ "art.data.ts": change })).art
        const [first, second] = scenes.find(it => it.columns === 4).palettes
        assert.deepEqual([first[0], first[1], first[10], first[12]], [0x40, 0xffffff, 0x808080, 7])
        assert.deepEqual([second.length, second[0], second[11]], [16, 0x080810, 9])
    })
})

describe("a file that an editor has saved", () => {
    const everyFile = change =>
        Object.fromEntries(Object.entries(FROG).map(([name, text]) => [name, change(text)]))

    test("with a BOM and CRLF is the same", () =>
        assertSameAsClean(everyFile(text => `\ufeff${text.replaceAll("\n", "\r\n")}`)))

    test("with tabs, loose blanks and a comment in Latin-1 is the same", () => {
        const art = `# Grün\n${ART.replace("=1,1", " = 1, 1").replaceAll(/ (?=[ar.])/g, "\t")}`
        return assertSameAsClean({
            "large.art": Buffer.from(art.replaceAll("\n", " \n\t"), "latin1"),
            "../list.json": '// The games\n["frog",]',
        })
    })

    test("as UTF-16 is named as such", () =>
        assertNamed(
            everyFile(text => Buffer.from(`\ufeff${text}`, "utf16le")),
            ...Object.keys(FROG).map(() => /:1: This file is UTF-16.*Save it as UTF-8/),
        ))

    test("may have locks, backups and forks beside it", async () => {
        const clean = await packFrog()
        save("src/games/frog", {
            "._game.data.ts": "\0\x05",
            "game.data.ts~": "(",
            "#a.data.ts#": "(",
        })
        if (process.platform !== "win32")
            for (const name of [".#small.art", ".#game.data.ts"])
                symlinkSync("someone@somewhere.123", `src/games/frog/${name}`)
        assert.deepEqual(await packData(), clean)
    })
})

test("a game may use the data of one that is not in the list", async () => {
    rmSync("src/games/qbert/pyramid.packed.ts")
    await packFrog({
        "index.ts": 'import "../qbert/rules"\nimport { ROW } from "../qbert/pyramid.packed"',
    })
    assert.match(readFileSync("src/games/qbert/pyramid.packed.ts", "utf8"), /export const ROW/)
})
