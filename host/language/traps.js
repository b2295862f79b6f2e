// Finds code that compiles for the VM, but does not do there what it does on Node. The build and the
// linter each pass in their own TypeScript. docs/language.md has the same list for people.
import { basename } from "node:path"
import { surveyValues } from "./values.js"

/** @typedef {import("typescript").Node} Node */
/** @typedef {{ node: Node, message: string }} Trap */

/** @param {Node} node */
export const lineOf = node =>
    node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1

/**
 * The traps in some of a program's files.
 * @param {typeof import("typescript")} ts
 * @param {import("typescript").Program} program
 * @param {import("typescript").SourceFile[]} files
 * @param {import("typescript").SourceFile[]} changed Those that are not known to have none.
 */
export function findTraps(ts, program, files, changed = files) {
    /** @type {Trap[]} */
    const traps = []
    const { SyntaxKind: Kind, TypeFlags } = ts
    const checker = program.getTypeChecker()
    const { walk, contains, targetOf, makesFraction, fractionsIn, callsChange } = surveyValues(
        ts,
        program,
    )

    /** @type {(node: Node, test: (type: import("typescript").Type) => unknown) => boolean} */
    const mayBe = (node, test) => {
        const type = checker.getTypeAtLocation(node)
        return (type.isUnion() ? type.types : [type]).some(test)
    }
    /** @param {Node} node */
    const isText = node => mayBe(node, type => type.flags & TypeFlags.StringLike)
    /** @param {Node} node */
    const isArray = node => mayBe(node, it => checker.isArrayType(it) || checker.isTupleType(it))
    /** @type {(node: Node) => string} */
    const operatorOf = node =>
        (ts.isBinaryExpression(node) && ts.tokenToString(node.operatorToken.kind)) || ""
    /** @type {(node: Node) => node is import("typescript").OptionalChain} */
    const isOptional = node => "questionDotToken" in node && node.questionDotToken !== undefined
    /** @type {(node: Node) => Node} */
    const bare = node => (ts.isParenthesizedExpression(node) ? bare(node.expression) : node)

    /** @param {Node} node */
    const placeOf = node => `${basename(node.getSourceFile().fileName)}:${lineOf(node)}`

    /**
     * A fraction from another file is blamed on that file, which has handed it to code that cannot take it.
     * @param {Node} value
     * @param {string} fate What the VM does to it.
     */
    function refuseFractions(value, fate) {
        const advice = `${fate} Keep to whole numbers, with Math.idiv or Math.floor.`
        const origins = fractionsIn(value)
        const own = origins.find(it => it.getSourceFile() === value.getSourceFile())
        for (const origin of own ? [own] : origins) {
            const message = own
                ? `${value.getText()} can be a fraction, from ${own.getText()} at line ${lineOf(own)}.`
                : `${origin.getText()} can be a fraction, and reaches ${value.getText()} at ${placeOf(value)}.`
            traps.push({ node: own ? value : origin, message: `${message} ${advice}` })
        }
        return undefined
    }

    /** @param {Node | undefined} condition */
    function asCondition(condition) {
        const value = condition && bare(condition)
        // These operators give whole numbers of 32 bits, or have their own operands checked.
        if (!value || /^([&|^%]|<<|>>|&&|\|\|)$/.test(operatorOf(value))) return undefined
        const { NumberLike, EnumLike } = TypeFlags
        if (!mayBe(value, ({ flags }) => flags & NumberLike && !(flags & EnumLike)))
            return undefined
        return `The VM takes 0.5 and 2 ** 31 for false. Write ${value.getText()} !== 0.`
    }

    /** @param {Node} value */
    function asText(value) {
        const isLogged = ts.findAncestor(
            value,
            it => ts.isCallExpression(it) && it.expression.getText().startsWith("console."),
        )
        if (isLogged) return undefined
        if (mayBe(value, type => type.flags & TypeFlags.Object))
            return "The VM calls no toString. Use join, or a method of your own."
        return isText(value)
            ? undefined
            : refuseFractions(value, "The VM prints only six of its digits.")
    }

    /** @param {import("typescript").BinaryExpression} node */
    function inBinary(node) {
        const { left, right } = node
        const operator = operatorOf(node)
        if (/^[<>]=?$/.test(operator) && (isText(left) || isText(right)))
            return "The VM compares texts as numbers. Compare their charCodeAt(0)."
        if (operator === "&&" || operator === "||")
            return asCondition(left) ?? (isCondition(node) ? asCondition(right) : undefined)
        if (operator === "%" || operator === "%=") {
            if (operatorOf(bare(left)) === ">>>" && bare(left).getText().endsWith(" 0"))
                return "The VM's % takes numbers from 2 ** 31 for negative. Shift by 1 or more."
            return void [left, right].forEach(it => refuseFractions(it, "The VM's % drops it."))
        }
        const joins = /^\+=?$/.test(operator) && isText(node)
        const isShared = !ts.isIdentifier(left) && contains(right, ts.isAwaitExpression)
        if (targetOf(node) && operator !== "=" && (isShared || callsChange(right, left)))
            return `The VM reads ${left.getText()} after the call, which can change it. Call first, then use ${operator}.`
        return joins ? (asText(left) ?? asText(right)) : undefined
    }

    /**
     * Whether only the truth of an expression counts.
     * @param {Node} node
     * @returns {boolean}
     */
    function isCondition(node) {
        const { parent } = node
        if (ts.isParenthesizedExpression(parent)) return isCondition(parent)
        if (ts.isBinaryExpression(parent) && /&&|\|\|/.test(operatorOf(parent)))
            return parent.left === node || isCondition(parent)
        return conditionOf(parent) === node
    }

    /** @param {Node} node */
    function conditionOf(node) {
        if (ts.isIfStatement(node) || ts.isWhileStatement(node)) return node.expression
        if (ts.isForStatement(node) || ts.isConditionalExpression(node)) return node.condition
        const isNot = ts.isPrefixUnaryExpression(node) && node.operator === Kind.ExclamationToken
        return isNot ? node.operand : undefined
    }

    /** @param {import("typescript").CallExpression} call */
    function inCall({ expression: callee, arguments: values }) {
        if (!ts.isPropertyAccessExpression(callee)) return undefined
        const [owner, method, name] = [callee.expression, callee.name.text, callee.getText()]
        if (
            /^Math\.(min|max)$/.test(name) &&
            (values.length !== 2 || values.some(ts.isSpreadElement))
        )
            return `${name} takes exactly two numbers on the VM.`
        if (name === "Math.round") return "The VM rounds -2.5 to -3. Write Math.floor(x + 0.5)."
        if (method === "sort" && values.length === 0 && isArray(owner))
            return "The VM's sort has another order. Pass a function that compares."
        if (method === "reduce" && values.length < 2 && isArray(owner))
            return "reduce needs a first value on the VM."
        if (method === "indexOf" && values[1]?.getText().startsWith("-"))
            return "The VM ignores a start that is negative. Add the length."
        const home = checker.getSymbolAtLocation(callee)?.valueDeclaration?.parent
        const named = checker.getTypeAtLocation(owner).symbol?.valueDeclaration
        const isStatic = checker.getTypeAtLocation(owner).getConstructSignatures().length > 0
        if (isStatic && home && ts.isClassDeclaration(home) && home !== named)
            return `The VM does not inherit static methods. Write ${home.name?.text}.${method}.`
        return undefined
    }

    /** @param {import("typescript").PropertyAccessExpression} node */
    function inField({ expression: owner, name, parent }) {
        if (name.text === "length" && targetOf(parent) === name.parent && isArray(owner))
            return "Writing an array's length corrupts the VM's heap. Use pop, or a new array."
        if (name.text === "name" && mayBe(owner, type => /Error$/.test(type.symbol?.name)))
            return "The VM's own errors have no name. Use instanceof."
        return undefined
    }

    /** @param {import("typescript").ElementAccessExpression} node */
    function inIndex({ expression: owner, argumentExpression: index }) {
        if (isText(index))
            return isArray(owner) ? "The VM indexes arrays only by numbers." : undefined
        return refuseFractions(index, "The VM drops it from an index.")
    }

    /** @param {Node} node */
    function trapAt(node) {
        if (isOptional(node) && ts.isOptionalChain(node.expression))
            return "The compiler forgets the first ?. of two in a chain. Give each its own statement."
        if (ts.isBinaryExpression(node)) return inBinary(node)
        if (ts.isCallExpression(node)) return inCall(node)
        if (ts.isPropertyAccessExpression(node)) return inField(node)
        if (ts.isElementAccessExpression(node)) return inIndex(node)
        if (ts.isTemplateSpan(node)) return asText(node.expression)
        if (ts.isForInStatement(node) && isArray(node.expression))
            return "for-in throws on the VM's arrays. Use for-of."
        if (ts.isSpreadElement(node) && isText(node.expression))
            return 'The VM cannot spread a text. Use split("").'
        if (
            ts.isPrefixUnaryExpression(node) &&
            node.operator === Kind.PlusToken &&
            isText(node.operand)
        )
            return 'The VM takes +"3x" for 3 and +"" for NaN. Use parseInt.'
        if (ts.isShorthandPropertyAssignment(node)) {
            const flags = checker.getShorthandAssignmentValueSymbol(node)?.flags ?? 0
            const name = node.name.text
            if (flags & ts.SymbolFlags.Alias)
                return `The compiler cannot find an imported name in { ${name} }. Write { ${name}: ${name} }.`
        }
        return asCondition(conditionOf(node))
    }

    // A new fraction can reach code that has not changed.
    const suspects = changed.some(file => contains(file, makesFraction)) ? files : changed
    for (const file of suspects)
        walk(file, node => {
            const message = trapAt(node)
            if (message) traps.push({ node, message })
        })
    return traps
}
