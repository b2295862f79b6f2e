// What one compile of a program leaves for the next, which makes that twice as quick. A file is settled
// if neither it nor anything that it imports has changed since the program last compiled. Such a file is
// neither parsed nor checked again, but all code is always emitted afresh.

/** @typedef {import("typescript").SourceFile} SourceFile */

/** TypeScript's flag for a symbol that the type checker has made. */
const TRANSIENT = 1 << 25

/**
 * The paths that a file imports, as TypeScript 4.9 has noted them.
 * @param {any} file
 * @returns {(string | undefined)[]}
 */
const importsOf = ({ imports, resolvedModules }) =>
    imports.map((/** @type {any} */ it) => resolvedModules.get(it.text)?.resolvedFileName)

export class CompileMemory {
    /** @type {SourceFile[]} */
    #files = []
    /** @type {object[]} */
    #marked = []
    /** The nodes that the compiler has found nothing wrong with. */
    #sound = new WeakSet()
    /** @type {object[]} */
    #checking = []
    /** @type {WeakMap<object, object>} */
    #symbols = new WeakMap()
    /** @type {WeakMap<object, string>} */
    #names = new WeakMap()

    /**
     * Starts a compile, and returns the settled files by name.
     * @param {(path: string) => string | undefined} read
     */
    begin(read) {
        const stale = new Set(this.#files.filter(file => read(file.fileName) !== file.text))
        for (const { fileName } of stale)
            for (const file of this.#files) if (importsOf(file).includes(fileName)) stale.add(file)
        // The compiler keeps its place for each variable and each file on TypeScript's own objects.
        for (const it of [...this.#marked.splice(0), ...this.#files])
            Object.assign(it, { __ds_cell: undefined, __ds_srcidx: undefined })
        this.#checking = []
        return new Map(this.#files.filter(it => !stale.has(it)).map(it => [it.fileName, it]))
    }

    /** @param {object} symbol One that the compiler has given a place. */
    mark(symbol) {
        this.#marked.push(symbol)
    }

    /** @param {object} node */
    needsCheck(node) {
        if (this.#sound.has(node)) return false
        this.#checking.push(node)
        return true
    }

    /**
     * What a node refers to. Only a symbol that belongs to one file outlasts the compile.
     * @param {object} node
     * @param {() => any} find
     */
    symbolAt(node, find) {
        const symbol = this.#symbols.get(node) ?? find()
        const isLasting = symbol && !(symbol.flags & TRANSIENT) && symbol.mergeId === undefined
        if (isLasting) this.#symbols.set(node, symbol)
        return symbol
    }

    /**
     * A symbol's full name, which TypeScript is slow to print.
     * @param {object} symbol
     * @param {() => string} print
     */
    nameOf(symbol, print) {
        if (!this.#names.has(symbol)) this.#names.set(symbol, print())
        return this.#names.get(symbol)
    }

    /**
     * Ends a compile that has found no mistake.
     * @param {readonly SourceFile[]} files
     */
    succeed(files) {
        this.#files = [...files]
        for (const node of this.#checking) this.#sound.add(node)
    }
}
