// Random programs for the optimiser's tests. Each ends, and prints what it does on the way.
import fc from "fast-check"

/** What every program may use. `fuel` ends any recursion. */
export const PRELUDE = `// @ts-nocheck
let fuel = 0
function show(value: any): any {
    console.log(typeof value === "object" && value !== null ? "object" : "" + value)
    return value
}
`

const CONSTANTS = [
    "0",
    "1",
    "2",
    "-1",
    "7",
    "300",
    "2147483647",
    "0.5",
    "true",
    "false",
    "undefined",
    "null",
    '"a"',
    '""',
]
const OPERATORS = ["+", "-", "*", "&", "|", "<<", ">>", "<", "<=", "===", "!==", "&&", "||", "??"]

/** `name` starts each name in the program, so that many fit in one file. */
function write(choices, name) {
    const below = count => choices.next().value % count
    const pick = list => list[below(list.length)]
    const oneOf = (...makers) => pick(makers.filter(Boolean))()
    const several = (most, make) => Array.from({ length: below(most + 1) }, make)
    let names = 0
    const fresh = () => `${name}_${names++}`

    /** A scope lists the `values`, `variables`, `objects` and `functions` in sight. */
    function expression(scope, depth = 2) {
        const inner = () => expression(scope, depth - 1)
        const field = () => pick(["a", "b"])
        const { values, variables, objects, functions } = scope
        return oneOf(
            () => `(${pick(CONSTANTS)} as any)`,
            values.length && (() => pick(values)),
            values.length && (() => pick(values)),
            objects.length && (() => `${pick(objects)}.${field()}`),
            ...(depth === 0
                ? []
                : [
                      () => `(${inner()} ${pick(OPERATORS)} ${inner()})`,
                      () => `(${inner()} ${pick(["&&", "||", "??"])} ${inner()})`,
                      () => `(${inner()} ? ${inner()} : ${inner()})`,
                      () => `(!${inner()} as any)`,
                      () => `(${inner()} as any)${pick([".", "?.", "?.", "?."])}${field()}`,
                      () =>
                          oneOf(
                              () => `show(${inner()})`,
                              () => `({ a: ${inner()} } as any)`,
                          ),
                      variables.length && (() => `(${pick(variables)} = ${inner()})`),
                      functions.length &&
                          (() => `${pick(functions)}(${several(3, inner).join(", ")})`),
                      functions.length && (() => `${pick(functions)}(${inner()}, ${inner()})`),
                      objects.length && (() => `${pick(objects)}.f(${inner()})`),
                  ]),
        )
    }

    function functionBody(scope, depth, parameters) {
        const inside = { ...scope, isInFunction: true, isInLoop: false }
        inside.values = [...scope.values, ...parameters]
        inside.variables = [...scope.variables, ...parameters]
        if (below(3) === 0) return `{ return ${expression(inside, 1)} }`
        return `{ if (--fuel < 0) return 0\n${statements(inside, depth - 1)}\nreturn ${expression(inside)} }`
    }

    /** Adds what it declares to the scope. The compiler allows no closure over a loop's variable. */
    function declaration(scope, depth) {
        const id = fresh()
        const add = (text, ...lists) => {
            for (const list of lists) scope[list] = [...scope[list], id]
            return text
        }
        const [a, b] = [fresh(), fresh()]
        const arrow = () => `(${a}?: any): any => ${functionBody(scope, depth, [a])}`
        return oneOf(
            () => add(`const ${id}: any = ${expression(scope)}`, "values"),
            () => add(`let ${id}: any = ${expression(scope)}`, "values", "variables"),
            () => add(`let ${id}: any`, "values", "variables"),
            ...(scope.isInLoop || depth <= 0
                ? []
                : [
                      () =>
                          add(
                              `function ${id}(${a}?: any, ${b}?: any): any ${functionBody(scope, depth, [a, b])}`,
                              "functions",
                          ),
                      () => {
                          add("", "functions")
                          const inside = {
                              ...scope,
                              isInFunction: true,
                              values: [...scope.values, a],
                          }
                          return `function ${id}(${a}?: any): any { if (--fuel < 0) return 1\n${statements(inside, depth - 1)}\nreturn ${id}(${expression(inside)}) }`
                      },
                      () => add(`const ${id}: any = ${arrow()}`, "functions"),
                      () =>
                          add(
                              `const ${id}: any = { a: ${expression(scope)}, b: 1, f: ${arrow()} }`,
                              "objects",
                          ),
                      () => {
                          // A factory whose closure keeps its own state. It may be called twice.
                          const inside = { ...scope, values: [...scope.values, b], variables: [b] }
                          const factory = `function ${id}_make(${b}: any): any { return { a: ${b}, b: 2, f: (${a}?: any): any => ${functionBody(inside, depth, [a])} } }`
                          const again = below(2) ? `show(${id}_make(3).f(4))` : ""
                          return add(
                              `${factory}\nconst ${id}: any = ${id}_make(${expression(scope)})\n${again}`,
                              "objects",
                          )
                      },
                  ]),
        )
    }

    function statement(scope, depth) {
        const value = () => expression(scope)
        const block = (more = {}) => `{\n${statements({ ...scope, ...more }, depth - 1)}\n}`
        const [i, error] = [fresh(), fresh()]
        return oneOf(
            () => `show(${value()})`,
            () => `show(${value()})`,
            () => declaration(scope, depth),
            () => declaration(scope, depth),
            () => declaration(scope, depth),
            scope.variables.length && (() => `${pick(scope.variables)} = ${value()}`),
            scope.objects.length && (() => `${pick(scope.objects)}.a = ${value()}`),
            scope.isInFunction && (() => `if (${value()}) return ${value()}`),
            scope.isInLoop && (() => `if (${value()}) ${pick(["break", "continue"])}`),
            ...(depth <= 0
                ? []
                : [
                      () => `if (${value()}) ${block()}${below(2) ? ` else ${block()}` : ""}`,
                      () =>
                          `for (let ${i}: any = 0; ${i} < 3; ${i}++) ${block({ isInLoop: true, values: [...scope.values, i] })}`,
                      () =>
                          oneOf(
                              () => `try ${block()} catch (${error}) { show(${error}.message) }`,
                              () => `try ${block()} finally { show(${value()}) }`,
                              () => `if (${value()} === 1) throw new Error("${error}")`,
                          ),
                  ]),
        )
    }

    function statements(scope, depth, count = 1 + below(4)) {
        return Array.from({ length: count }, () => `${statement(scope, depth)};`).join("\n")
    }

    const scope = { values: [], variables: [], objects: [], functions: [] }
    const declarations = Array.from({ length: 5 }, () => `${declaration(scope, 2)};`).join("\n")
    const uses = [
        ...scope.functions.map(it => `${it}(1, 2)`),
        ...scope.objects.map(it => `${it}.f(2)`),
    ]
    return `${declarations}\n${statements(scope, 2, 4)}\n${uses.map(it => `show(${it});`).join("\n")}`
}

/** A list of statements for each of `count` programs. */
export function generatePrograms(seed, count) {
    const choices = fc.noBias(fc.infiniteStream(fc.nat()))
    return fc.sample(choices, { seed, numRuns: count }).map((it, i) => write(it, `p${i}`))
}
