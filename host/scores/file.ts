import envPaths from "env-paths"
import { createHash } from "node:crypto"
import { appendFileSync, existsSync, mkdirSync, readFileSync, watchFile } from "node:fs"
import { dirname, join } from "node:path"
import { loadCatalogue } from "../firmware"
import { Journal } from "./journal"
import { patiently } from "./lines"
import { Trouble } from "./trouble"

const WATCH_MILLIS = 250

export const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex")

/** Whatever is not printable ASCII ends a line, such as the NULs that a power cut leaves after one. */
function readLines(path: string): string[] {
    try {
        return readFileSync(path, "latin1")
            .split(/[^ -~]+/)
            .map(line => line.trim())
    } catch (error) {
        const { code } = error as NodeJS.ErrnoException
        if (code === "ENOENT" || code === "ENOTDIR") return []
        throw error
    }
}

export function scoresInFile(
    path: string,
    trouble = new Trouble(),
    what = "high scores and choices",
): Journal {
    /** Every line that this process has seen, to bring back a file that is removed while it runs. */
    let known: string[] = []
    const lines = patiently(
        {
            read: () => (known = readLines(path)),
            append(line) {
                const fresh = existsSync(path) ? [line] : [...known, line]
                mkdirSync(dirname(path), { recursive: true })
                // The line feed goes first, to end a line that a power cut left unfinished.
                appendFileSync(path, `\n${fresh.join("\n")}`, { flush: true })
                known.push(line)
            },
        },
        trouble,
        `${what} in ${path}`,
    )
    return new Journal(lines, sha256, loadCatalogue().saves)
}

const dataFolder = (): string => envPaths("devicescript-qbert", { suffix: "" }).data

const scoresPath = (): string => join(dataFolder(), "scores.txt")

export const scoresInDataFolder = (trouble: Trouble): Journal => scoresInFile(scoresPath(), trouble)

/** Calls `onReset` whenever another process has reset the journal of `scoresInDataFolder`. */
export function watchForResets(journal: Journal, onReset: () => void): void {
    // This polls, and so also follows a file that does not exist yet.
    watchFile(scoresPath(), { persistent: false, interval: WATCH_MILLIS }, file => {
        if (file.isFile() && journal.loadResets()) onReset()
    })
}

/** This computer's copy of the saves of the board with this id. */
export const copyOfBoard = (id: string, trouble: Trouble): Journal =>
    scoresInFile(
        join(dataFolder(), "boards", `${id}.txt`),
        trouble,
        "the copy of the board's scores",
    )
