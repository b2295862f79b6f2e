import {
    findNodeAtLocation,
    getNodeValue,
    type Node,
    type ParseError,
    parseTree,
    printParseErrorCode,
    visit,
} from "jsonc-parser"
import { readFileSync } from "node:fs"
import { basename } from "node:path"
import { fileURLToPath } from "node:url"
import { UserError } from "../errors"
import { packageFile } from "../firmware"
import { type Chip, CHIPS } from "./chips"
import { boardIds, stampedName, SUFFIX } from "./ids"
import { faultsOf, keyName } from "./rules"
import { BOARD_FILE, type BoardFile, type Fault, isComment, type Part } from "./schema"

/** The keys that hold other keys, and the file itself. */
const STRUCTURE = /^(|pins|uart|pullResistors|services(\[\d+\])?)$/
/** The parser calls itself for each level, and would run out of stack. A board file needs three. */
const DEEPEST = 20

export interface Board {
    readonly id: string
    readonly chip: Chip
    /** As it is flashed: see `stampedName`. */
    readonly file: BoardFile
    /** The parts that it comes with, which need no wires. */
    readonly builtIn: Part[]
}

/** Where a key is in the text, or else the nearest thing that should hold it. */
function offsetOf(root: Node, path: PropertyKey[]): number {
    const node = findNodeAtLocation(root, path as (string | number)[])
    return node ? node.offset : offsetOf(root, path.slice(0, -1))
}

/** JSON lets the second of two equal keys win, which would silently lose a pin. */
function repeatedKeys(node: Node, path: PropertyKey[] = []): (Fault & { offset: number })[] {
    const children = node.children ?? []
    if (node.type === "array") return children.flatMap((it, i) => repeatedKeys(it, [...path, i]))
    const keys = children.map(({ children = [] }) => children[0].value as string)
    return children.flatMap(({ offset, children = [] }, i) =>
        keys.indexOf(keys[i]) < i && !isComment(keys[i])
            ? [{ path: [...path, keys[i]], message: "is given twice.", offset }]
            : repeatedKeys(children[1], [...path, keys[i]]),
    )
}

/** The file that `text` holds. Throws a line for each fault, with its place in `name`. */
function parseBoard(name: string, text: string): Omit<Board, "id"> {
    const refuse = (faults: { offset: number; message: string }[]): never => {
        const lines = faults
            .toSorted((a, b) => a.offset - b.offset)
            .map(
                it => `${name}:${text.slice(0, it.offset).split(/\r\n?|\n/).length}: ${it.message}`,
            )
        throw new UserError(lines.join("\nqbert: "))
    }
    let depth = 0
    const open = (offset: number): void => {
        depth++
        if (depth > DEEPEST) refuse([{ offset, message: `brackets nest over ${DEEPEST} deep.` }])
    }
    const close = (): void => void depth--
    visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close })
    const errors: ParseError[] = []
    const root = parseTree(text, errors, { allowTrailingComma: true })
    if (errors.length > 0 || !root) {
        const words = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, " $&")
        return refuse([{ ...errors[0], message: `this is not JSON: ${words.toLowerCase()}.` }])
    }
    // The parser's objects have no prototype.
    const written = structuredClone(getNodeValue(root) as BoardFile)
    const { data, error } = BOARD_FILE.safeParse(written)
    const issues = error?.issues ?? []
    // The rules can read any file whose faults are only in its single values.
    const readable = issues.every(({ path }) => !STRUCTURE.test(keyName(path)))
    const chip = CHIPS.find(({ id }) => readable && id === written.archId) as Chip
    const broken = chip ? faultsOf(written, chip) : []
    const faults = [
        ...repeatedKeys(root),
        ...issues,
        ...broken.filter(({ path }) => !issues.some(it => keyName(it.path) === keyName(path))),
    ]
    if (faults.length > 0) {
        refuse(
            faults.map(({ path, message, ...rest }) => {
                const absent = "code" in rest && !findNodeAtLocation(root, path as string[])
                const words = absent ? "is missing" : message.replace(/\.$/, "")
                const sentence = `${keyName(path) || "the file"} ${words}`
                return {
                    offset: "offset" in rest ? (rest.offset as number) : offsetOf(root, path),
                    message: sentence.endsWith("?") ? sentence : `${sentence}.`,
                }
            }),
        )
    }
    const { builtIn = [], psram, pullResistors, ...file } = written
    if (data?.commonAnode !== undefined) file.commonAnode = data.commonAnode
    // Without this, a runtime with a radio stops every ten seconds to scan for Wi-Fi.
    if (chip.id !== "rp2040") file.devNetwork ??= true
    return { chip, builtIn, file: { ...file, devName: stampedName(file) } }
}

/** Loads and checks one of the boards of this package by its id, or any board file by its path. */
export function loadBoard(idOrPath: string): Board {
    const known = boardIds().includes(idOrPath)
    if (!known && /^[\w-]*$/.test(idOrPath)) {
        throw new UserError(
            `There is no board "${idOrPath}". Choose from ${boardIds().join(", ")}, or name a ${SUFFIX} file.`,
        )
    }
    const path = known ? fileURLToPath(packageFile(`boards/${idOrPath}${SUFFIX}`)) : idOrPath
    let bytes: Buffer
    try {
        bytes = readFileSync(path)
    } catch (error) {
        throw new UserError(`Cannot read ${path}: ${(error as Error).message}`)
    }
    const id = basename(path)
        .replace(/\.board\.json$/i, "")
        .replace(/\W/g, "_")
    return { id, ...parseBoard(path, new TextDecoder().decode(bytes)) }
}
