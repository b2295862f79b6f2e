import assert from "node:assert/strict"
import { after, test } from "node:test"
import ts from "typescript"
import { compilePlain } from "../../host/build/compiler.js"
import { Vm } from "../../dist/simulator/vm.js"
import { compileProgram } from "../support/programs.js"
import { copyProject, save } from "../support/project.js"

const SHARED = `
export const LIMIT = 3
export class Base { static make(): number { return 7 } }
export class Derived extends Base {}
export function wrap(x: number, width: number): number { return x % width }
export const same = <T>(value: T): T => value`

/** The body of a function that goes wrong on the VM; what the build says; and what to write instead. */
// prettier-ignore
const TRAPS = [
    ["const a = [1, 2]; a.length = 0; return a.length", /length corrupts/, "const a = [1, 2]; a.pop(); return a.length"],
    ["const x = same(0.5); return x ? 1 : 2", /Write x !== 0/, "const x = same<number>(0.5); return x !== 0 ? 1 : 2"],
    ["const x = same(0.5); return x || 7", /Write x !== 0/, "const x = same(6); return x & 2 ? 1 : 2"],
    ["const car = { x: 5 }; car.x += 0.5; return car.x % 2", /car.x can be a fraction, from 0.5 at line/, "const x = Math.floor(5.5); return x % 2"],
    ["const n = same(11); return wrap(n / 2, 2)", /n \/ 2 can be a fraction, and reaches x at shared.ts:5/, "const N = 2 * LIMIT; return wrap(N / 2, 2)"],
    ["return (same(-1) >>> 0) % 10", /for negative/, "return (same(-1) >>> 1) % 10"],
    ["return Math.max(1, 2, same(3))", /exactly two/, "return Math.max(1, Math.max(2, same(3)))"],
    ['const c = same("b"); return c >= "a"', /compares texts as numbers/, 'return "b".charCodeAt(0) >= "a".charCodeAt(0)'],
    ["const a = [10, 9]; a.sort(); return a[0]", /sort has another order/, "const a = [10, 9]; a.sort((x, y) => x - y); return a[0]"],
    ["let x = 1; const g = () => x++; const f = () => g(); x += f(); return x", /reads x after the call/, "let x = 1; x += same(4); return x"],
    ["return Math.round(same(-2.5))", /rounds -2.5/, "return Math.floor(same(-2.5) + 0.5)"],
    ["const n = same(3); return `${1 / n}`", /only six/, "const n = same(3); return `${Math.idiv(100, n)}`"],
    ["const n = same(3); return [1, 2, 3][n / 2]", /from an index/, "const n = same(3); return [1, 2, 3][Math.idiv(n, 2)]"],
    ["let n = 0; for (const k in [1, 2]) n++; return n", /for-in throws/, "let n = 0; for (const k in { a: 1 }) n++; return n"],
    ["const a = [1, 2]; return `${a}`", /no toString/, 'const a = [1, 2]; return a.join(",")'],
    ["return Derived.make()", /Write Base.make/, "return Base.make()"],
    ["return [1, 2, 1].indexOf(1, -1)", /start that is negative/, "return [1, 2, 1].indexOf(1, 2)"],
    ['return +same("3x")', /Use parseInt/, 'return parseInt(same("3x"))'],
    ["let it: { f?: () => number }; return it?.f?.()", /first \?\. of two/, "let it: { f?: () => number }; const f = it?.f; return f?.()"],
    ['try { return JSON.parse("{") } catch (e) { return (e as Error).name }', /no name/, 'try { return JSON.parse("{") } catch (e) { return e instanceof SyntaxError }'],
]

/** The same for what the compiler itself cannot take. */
// prettier-ignore
const UNCOMPILED = [
    ["return { LIMIT }.LIMIT", /Write \{ LIMIT: LIMIT \}/, "const own = 4; return { LIMIT: LIMIT, own }.LIMIT"],
    ["let x = 1, y = 2; [x, y] = [y, x]; return x", /one at a time/, "let x = 1, y = 2; const old = x; x = y; y = old; return x"],
    ["for (const n of [1]) return [2].find(it => it > n); return 0", /Use forEach/, "let x = 0; [1].forEach(n => { x = [2].find(it => it > n) }); return x"],
    ["let n = 0; do { n++ } while (n < 2); return n", /Use while/, "let n = 0; while (true) { if (++n >= 2) break } return n"],
    ["return { f() { return 1 } }.f()", /Write \{ f: /, "return { f: () => 1 }.f()"],
    ["for (const [a] of [[1]]) return a; return 0", /in the body/, "for (const row of [[1]]) { const [a] = row; return a } return 0"],
    ['return "a".padStart(2)', /'padStart' does not exist .* on the VM/, 'return `  a`.slice(-2)'],
]
const FIRST_LINE = 3

/** A program that logs what each body returns, with each body on a line of its own. */
const programOf = bodies => `import { Base, Derived, LIMIT, same, wrap } from "./shared"
function show(body: () => unknown): void { try { console.log(body()) } catch { console.log("threw") } }
${bodies.map(body => `show(() => { ${body} })`).join("\n")}`

function onNode(bodies) {
    const source = `${SHARED}\n${programOf(bodies).replace(/.*/, "")}`.replaceAll("export ", "")
    const lines = []
    new Function("console", "Math", ts.transpile(source, { target: "es2022" }))(
        { log: value => lines.push(`${value}`) },
        Object.create(Math, { idiv: { value: (a, b) => Math.trunc(a / b) } }),
    )
    return lines
}

async function onVm(folder, bodies) {
    save(folder, { "shared.ts": SHARED, "trial.ts": programOf(bodies) })
    const vm = await Vm.powerUp(await compileProgram(`${folder}/trial.ts`))
    const lines = []
    vm.onLog = line => line.startsWith("> ") && lines.push(line.slice(2))
    vm.deploy()
    vm.runUntil(500)
    return lines
}

const home = process.cwd()

after(() => process.chdir(home))
process.chdir(copyProject({ after }))

for (const [kind, table] of Object.entries({ trap: TRAPS, "gap in the compiler": UNCOMPILED })) {
    test(`the build names each ${kind} at its line, all at once`, () => {
        save("src", { "shared.ts": SHARED, "trial.ts": programOf(table.map(([wrong]) => wrong)) })
        assert.throws(
            () => compilePlain("src/trial.ts"),
            ({ message }) => {
                table.forEach(([, { source }], i) =>
                    assert.match(
                        message,
                        new RegExp(`^src/trial.ts:${FIRST_LINE + i}: .*${source}`, "m"),
                    ),
                )
                return true
            },
        )
    })
}

test("what to write instead builds, and gives on the VM what it gives on Node", async () => {
    const bodies = [...TRAPS, ...UNCOMPILED].map(([, , right]) => right)
    assert.deepEqual(await onVm("src", bodies), onNode(bodies))
})

test("each trap is real", async () => {
    // The first would corrupt the heap.
    const bodies = TRAPS.slice(1).map(([wrong]) => wrong)
    const [got, wanted] = [await onVm("unchecked", bodies), onNode(bodies)]
    assert.equal(got.length, bodies.length)
    assert.deepEqual(
        bodies.filter((_, i) => got[i] === wanted[i]),
        [],
    )
})

test("a later compile checks the types of all that a change can reach", () => {
    save("src", {
        "trial.ts": 'import { b } from "./b"\nconst n: number = b',
        "b.ts": 'export { a as b } from "./a"',
    })
    save("src", { "a.ts": "export const a = 1" })
    compilePlain("src/trial.ts")
    save("src", { "a.ts": 'export const a = "one"' })
    assert.throws(
        () => compilePlain("src/trial.ts"),
        /src\/trial.ts:2: Type 'string' is not assignable/,
    )
})

test("a later compile gives the bytecode of a first one", () => {
    const files = speed => ({
        "speed.ts": `export const SPEED = ${speed}`,
        "car.ts":
            'import { SPEED } from "./speed"\nexport const move = (x: number) => x + 2 * SPEED',
        "road.ts": "export let cars = [1]\nexport class Road { width = 3 }",
        "main.ts": `import { move } from "./car"
            import { cars, Road } from "./road"
            console.log(cars.map(move), new Road().width)`,
    })
    const firstFolder = process.cwd()
    save("src/race", files(1))
    const slow = compilePlain("src/race/main.ts")
    save("src/race", files(77))
    const later = compilePlain("src/race/main.ts")
    process.chdir(copyProject({ after }))
    save("src/race", files(77))
    const first = compilePlain("src/race/main.ts")
    process.chdir(firstFolder)
    assert.notDeepEqual(later.bytecode, slow.bytecode)
    assert.deepEqual([later.bytecode, later.info.srcmap], [first.bytecode, first.info.srcmap])
})
