// What to write instead of TypeScript that the compiler refuses. Its own words are for its authors.

/** @type {[RegExp, string][]} */
const ADVICE = [
    [/^todo array assignment/, "[a, b] = … does not compile. Assign one at a time."],
    [
        /^closure references to loop variables/,
        "A function cannot use a variable of the loop around it. Use forEach, or move the loop's body into a function.",
    ],
    [/DoStatement/, "do … while does not compile. Use while (true) and break."],
    [/initializer MethodDeclaration/, "{ f() {} } does not compile. Write { f: () => {} }."],
    [/NonNullExpression/, "x! does not compile. Write x as TYPE."],
    [/^unhandled operator/, "The compiler lacks this operator. See docs/language.md."],
    [
        /^variable not assigned yet/,
        "A variable is used before it is set, or is unpacked in the head of a for-of. Unpack it in the body.",
    ],
    [/^'this' cannot be used/, "An arrow function has no this. Put const self = this before it."],
    [/^(Property '\w+' does not exist on type .*)\. Do you need.*/, "$1 on the VM."],
]

/**
 * Puts an error of the compiler's in words that say what to do.
 * @param {string} message
 */
export function withAdvice(message) {
    const [pattern, advice] = ADVICE.find(([pattern]) => pattern.test(message)) ?? []
    return pattern && advice ? advice.replace("$1", pattern.exec(message)?.[1] ?? "") : message
}
