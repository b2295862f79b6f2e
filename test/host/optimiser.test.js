import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { test } from "node:test"
import fc from "fast-check"
import { loadCatalogue } from "../../dist/firmware.js"
import { Simulator } from "../../dist/simulator/simulator.js"
import { compilePlain } from "../../host/build/compiler.js"
import { loadOptimiser } from "../../host/build/devs.js"
import { Section, sectionOf, withSections } from "../../host/optimise/image.ts"
import { generatePrograms, PRELUDE } from "../support/generated.js"
import { bothWays, compileSource, outputOf } from "../support/programs.js"

const { excessOf, optimise, roomOf, sizeReport } = await loadOptimiser()
/** For a longer search: `SEEDS=1,2,3 node test/run.js host 1 optimiser`. */
const SEEDS = (process.env.SEEDS ?? "1,2").split(",").map(Number)
const PROGRAMS_A_FILE = 30
const ROOM_FOR_A_GAME = 5 * 1024

async function assertSameOutput(name, source) {
    const { plain, optimised } = await bothWays(await compileSource(name, source))
    const expected = await outputOf(plain)
    assert.deepEqual(await outputOf(optimised), expected)
    return expected
}

const guarded = call => `try { ${call} } catch (error) { show(error.message) }`

for (const seed of SEEDS) {
    test(`generated programs print the same, with seed ${seed}`, async () => {
        const programs = generatePrograms(seed, PROGRAMS_A_FILE).map(
            (text, i) => `function program${i}(): any {\nfuel = 30\n${text}\n}\n`,
        )
        // A program that runs once is folded into `main`, and one that runs twice is not.
        const run = i => `await ds.sleep(1)\nshow("program ${i}")\n${guarded(`program${i}()`)}\n`
        const calls = programs.map((_, i) => (i % 3 === 0 ? run(i) + run(i) : run(i)))
        const header = `${PRELUDE}import * as ds from "@devicescript/core"\n`
        const source = `${header}${programs.join("")}${calls.join("")}show("end")\n`
        const output = await assertSameOutput(`generated${seed}`, source)
        assert.equal(output.at(-1), "end")
        assert.ok(output.length > 10 * PROGRAMS_A_FILE)
    })
}

test("the cases that a careless optimiser gets wrong print the same", async () => {
    for (const name of ["traps", "methods"]) {
        const source = readFileSync(`test/host/fixtures/${name}.ts`, "utf8")
        assert.equal((await assertSameOutput(name, source)).at(-1), "end")
    }
})

test("a small function, a constant and the methods of an object made once cost nothing", async () => {
    const plain = `
        const NAME = "pyramid"
        function leftOf(area: number) { return area & 255 }
        function createCounter() {
            let count = 0
            return { add: (n: number) => { count += n }, total: () => count }
        }
        const counter = createCounter()
        for (let i = 0; i < 9; i++) { counter.add(leftOf(i)); console.log(NAME, leftOf(counter.total())) }`
    const dense = `
        let count = 0
        for (let i = 0; i < 9; i++) { count += i & 255; console.log("pyramid", count & 255) }`
    const rooms = []
    for (const source of [plain, dense]) {
        const { bytecode, info } = await compileSource("cost", source)
        rooms.push(roomOf(optimise(bytecode, info).bytecode).code)
    }
    assert.ok(rooms[0] >= rooms[1], `${rooms}`)
})

test("a program that is too large as compiled runs, and one that stays so is told by how much", async () => {
    const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n")
    const tests = lines(100, i => `if ((a < ${i} && b > ${i}) || a === b) a++`)
    const functions = lines(15, i => `function f${i}() {\n${tests}\n}\nf${i}()`)
    const source = `let a = 0, b = 9000\n${functions}\nconsole.log(a)\nconsole.log("end")`
    const large = await compileSource("large", source)
    assert.match(excessOf(large.bytecode), /too large for the VM's code/)
    assert.deepEqual(await outputOf((await bothWays(large)).optimised), ["99", "end"])

    const { bytecode, info } = await compileSource(
        "large",
        ["00", "01", "02"].map(it => `console.log(hex\`${it.repeat(40_000)}\`)`).join("\n"),
    )
    assert.match(
        excessOf(optimise(bytecode, info).bytecode),
        /^9,\d{3} bytes too large for a Pico's store$/,
    )
})

test("a program of any length ends in a spare byte, which a board's image loses", () => {
    const firmware = readFileSync("dist/firmware.devs")
    for (let length = 0; length < 32; length += 4) {
        const image = withSections(firmware, { [Section.Unused]: Buffer.alloc(length) })
        const last = sectionOf(image, Section.Configuration)
        assert.ok(last.byteOffset + last.length < image.byteOffset + image.length)
    }
})

test("each firmware leaves room for a game of one's own", t => {
    if (loadCatalogue().games.length > 4) return t.skip("a game has been added")
    for (const name of ["firmware", "handheld"]) {
        const { code, store } = roomOf(readFileSync(`dist/${name}.devs`))
        assert.ok(Math.min(code, store) >= ROOM_FOR_A_GAME, `${name} leaves ${code} and ${store}`)
    }
})

test("the firmware", async t => {
    const compiled = await compilePlain("src/main.ts")
    const firmwares = await bothWays(compiled)
    const { games, art } = loadCatalogue()

    await t.test("comes out the same each time, with nothing of the checkout in it", () => {
        const { bytecode } = optimise(compiled.bytecode, compiled.info)
        assert.ok(bytecode.equals(firmwares.optimised.bytecode))
        assert.ok(!bytecode.includes("@version"))
    })

    await t.test("has a size for each game", () => {
        const report = sizeReport(optimise(compiled.bytecode, compiled.info), compiled.info)
        for (const { id } of games.filter(game => !game.givesWay))
            assert.match(report, new RegExp(`^  ${id} +[\\d,]{3,} +[\\d,]{3,}$`, "m"))
    })

    /** Everything that a session sends and stores. */
    async function record(firmware, options, steps) {
        const [output, stored] = [[], []]
        // Each game's id is random, and so is the checksum over it.
        const write = (key, text) => stored.push(key + text.replace(/(?<=\d{7})\w{8}|\w{8}"$/g, ""))
        const settings = { read: () => [], write }
        const onOutput = bytes => output.push(Buffer.from(bytes))
        const board = await Simulator.start(firmware, art, { ...options, settings, onOutput })
        for (const [keys, millis] of steps) {
            board.type(keys)
            await board.advance(millis)
        }
        return { output: Buffer.concat(output).toString(), stored }
    }

    const KEYS = [..."wasdwasdsdsdijkl123456\t\r", "\x1b[A", "\x1b[B", "pp"]
    const step = fc.tuple(fc.constantFrom(...KEYS), fc.integer({ min: 0, max: 500 }))

    /** Tells how much was stored. */
    async function assertPlaysAlike({ plain, optimised }, number) {
        let stored = 0
        for (const pictures of [false, true]) {
            const options = { seed: 2 * number + Number(pictures), pictures }
            const start = [`${number}g`, "s"].map(keys => [keys, 1500])
            const moves = fc.sample(step, { seed: options.seed, numRuns: 60 })
            const steps = [...start, ...moves, ...start, ...[..."myh"].map(key => [key, 500])]
            const expected = await record(plain, options, steps)
            assert.deepEqual(await record(optimised, options, steps), expected)
            stored += expected.stored.length
        }
        return stored
    }

    const skip = games.length > 4 && excessOf(compiled.bytecode)
    await t.test("plays and stores the same, plain or optimised", { skip }, async () => {
        let stored = 0
        for (const [index, { givesWay }] of games.entries())
            if (!givesWay) stored += await assertPlaysAlike(firmwares, index + 1)
        assert.ok(stored > 0)
        await assertPlaysAlike(await bothWays(await compilePlain("test/host/fixtures/bomb.ts")), 1)
    })
})
