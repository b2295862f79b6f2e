// What can be told of a program's values without running it.

/** @typedef {import("typescript").Node} Node */
/** @typedef {import("typescript").Symbol} Variable */

/**
 * Follows values through assignments, arguments and results. It takes no account of their order.
 * @param {typeof import("typescript")} ts
 * @param {import("typescript").Program} program
 */
export function surveyValues(ts, program) {
    const { SyntaxKind: Kind } = ts
    const checker = program.getTypeChecker()
    const ARITHMETIC = [
        ...[Kind.PlusToken, Kind.MinusToken, Kind.AsteriskToken, Kind.QuestionQuestionToken],
        ...[Kind.PlusEqualsToken, Kind.MinusEqualsToken, Kind.AsteriskEqualsToken],
    ]
    const DIVISIONS = [Kind.SlashToken, Kind.SlashEqualsToken]

    /** @type {(node: Node, visit: (node: Node) => void) => void} */
    const walk = (node, visit) => {
        visit(node)
        node.forEachChild(child => walk(child, visit))
    }

    /** @type {(node: Node, test: (node: Node) => boolean) => boolean} */
    const contains = (node, test) => test(node) || !!node.forEachChild(it => contains(it, test))

    /** @param {Node} node */
    function variableOf(node) {
        const symbol = checker.getSymbolAtLocation(node)
        const isImport = symbol && symbol.flags & ts.SymbolFlags.Alias
        return isImport ? checker.getAliasedSymbol(symbol) : symbol
    }

    /**
     * What an assignment, `++` or `--` changes.
     * @param {Node} node
     */
    function targetOf(node) {
        if (ts.isBinaryExpression(node)) {
            const { kind } = node.operatorToken
            return kind >= Kind.FirstAssignment && kind <= Kind.LastAssignment
                ? node.left
                : undefined
        }
        const isUnary = ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)
        const steps = isUnary && [Kind.PlusPlusToken, Kind.MinusMinusToken].includes(node.operator)
        return steps ? node.operand : undefined
    }

    /** @param {import("typescript").CallExpression} call */
    function functionOf(call) {
        const declaration = checker.getResolvedSignature(call)?.declaration
        return declaration && "body" in declaration ? declaration : undefined
    }

    /**
     * Each variable that a node gives a value, with that value.
     * @param {Node} node
     * @returns {[Variable | undefined, Node][]}
     */
    function flowsOf(node) {
        if (ts.isBinaryExpression(node) && targetOf(node)) return [[variableOf(node.left), node]]
        if (ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node)) {
            const field = checker.getContextualType(node.parent)?.getProperty(node.name.getText())
            return [[field, node]]
        }
        if (!ts.isCallExpression(node)) return []
        const parameters = functionOf(node)?.parameters ?? []
        return node.arguments.map((it, i) => [parameters[i] && variableOf(parameters[i].name), it])
    }

    /** @type {Map<Variable | undefined, Node[]> | undefined} */
    let assigned

    /** @param {Variable} variable */
    function valuesOf(variable) {
        if (!assigned) {
            const all = (assigned = new Map())
            for (const file of program.getSourceFiles()) {
                if (file.fileName.includes("node_modules") || file.isDeclarationFile) continue
                walk(file, node => {
                    for (const [to, value] of flowsOf(node))
                        all.set(to, [...(all.get(to) ?? []), value])
                })
            }
        }
        return [...(variable.declarations ?? []), ...(assigned.get(variable) ?? [])]
    }

    /**
     * The nodes whose fractions a node would pass on.
     * @param {Node} node
     * @returns {(Node | Variable | undefined)[]}
     */
    function sourcesOf(node) {
        if (ts.isIdentifier(node) || ts.isPropertyAccessExpression(node)) return [variableOf(node)]
        if (ts.isShorthandPropertyAssignment(node))
            return [checker.getShorthandAssignmentValueSymbol(node)]
        if (ts.isBindingElement(node)) {
            const name = (node.propertyName ?? node.name).getText()
            return [checker.getTypeAtLocation(node.parent).getProperty(name)]
        }
        if (ts.isBinaryExpression(node)) {
            const { kind } = node.operatorToken
            if (kind === Kind.EqualsToken) return [node.right]
            return ARITHMETIC.includes(kind) ? [node.left, node.right] : []
        }
        if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse]
        if (ts.isPrefixUnaryExpression(node))
            return node.operator === Kind.MinusToken ? [node.operand] : []
        if (ts.isArrayLiteralExpression(node)) return [...node.elements]
        if (ts.isCallExpression(node)) return resultsOf(node)
        const passesOn =
            ts.isParenthesizedExpression(node) ||
            ts.isAsExpression(node) ||
            ts.isElementAccessExpression(node)
        if (passesOn) return [node.expression]
        return "initializer" in node ? [/** @type {Node} */ (node.initializer)] : []
    }

    /** @param {import("typescript").CallExpression} call */
    function resultsOf(call) {
        if (/^Math\.(abs|min|max)$/.test(call.expression.getText())) return [...call.arguments]
        const body = call.expression.getText().startsWith("Math.")
            ? undefined
            : functionOf(call)?.body
        if (!body || !ts.isBlock(body)) return [body]
        /** @type {(Node | undefined)[]} */
        const results = []
        walk(body, node => ts.isReturnStatement(node) && results.push(node.expression))
        return results
    }

    /** @param {Node} node */
    function makesFraction(node) {
        if (ts.isNumericLiteral(node)) return !Number.isInteger(Number(node.text))
        if (ts.isCallExpression(node))
            return /^Math\.(random|sqrt|cbrt|exp|log)/.test(node.getText())
        if (!ts.isBinaryExpression(node) || !DIVISIONS.includes(node.operatorToken.kind))
            return false
        return !Number.isInteger(constantOf(node))
    }

    /**
     * The value of a constant, or NaN.
     * @param {Node | undefined} node
     * @returns {number}
     */
    function constantOf(node) {
        if (!node) return NaN
        const type = checker.getTypeAtLocation(node)
        if (type.isNumberLiteral()) return type.value
        if (ts.isParenthesizedExpression(node)) return constantOf(node.expression)
        if (ts.isBinaryExpression(node)) {
            const [a, b] = [constantOf(node.left), constantOf(node.right)]
            const results = { "+": a + b, "-": a - b, "*": a * b, "/": a / b, "<<": a << b }
            const operator = /** @type {"+"} */ (node.operatorToken.getText())
            return Number.isNaN(a + b) ? NaN : (results[operator] ?? NaN)
        }
        const declaration = variableOf(node)?.valueDeclaration
        const isConstant = declaration && ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const
        return isConstant && ts.isVariableDeclaration(declaration)
            ? constantOf(declaration.initializer)
            : NaN
    }

    /**
     * Each division, literal or the like from which a fraction can reach `start`.
     * @param {Node} start
     */
    function fractionsIn(start) {
        /** @type {Set<Node | Variable | undefined>} */
        const reached = new Set([start])
        const origins = []
        for (const it of reached) {
            if (it === undefined) continue
            if ("kind" in it && makesFraction(it)) origins.push(it)
            else for (const next of "kind" in it ? sourcesOf(it) : valuesOf(it)) reached.add(next)
        }
        return origins
    }

    /**
     * Whether a function that `code` calls, or one that that calls, assigns to `target`.
     * @param {Node} code
     * @param {Node} target
     */
    function callsChange(code, target) {
        const variable = variableOf(target)
        /** @type {Set<Node | undefined>} */
        const reached = new Set([code])
        for (const body of reached) {
            const changes = (/** @type {Node} */ node) => {
                if (ts.isCallExpression(node)) reached.add(functionOf(node)?.body)
                const changed = targetOf(node)
                return changed !== undefined && variableOf(changed) === variable
            }
            if (variable && body && contains(body, changes)) return true
        }
        return false
    }

    return { walk, contains, targetOf, makesFraction, fractionsIn, callsChange }
}
