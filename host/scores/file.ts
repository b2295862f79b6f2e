import envPaths from "env-paths"
import { createHash } from "node:crypto"
import { appendFileSync, mkdirSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { UserError } from "../errors"
import { Journal } from "./journal"

export const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex")

export function scoresInFile(path: string): Journal {
    try {
        mkdirSync(dirname(path), { recursive: true })
        // Fails now, rather than when there is a score to lose.
        appendFileSync(path, "")
    } catch (error) {
        throw new UserError(
            `Cannot keep high scores (${(error as Error).message}). Make that folder writable.`,
        )
    }
    return new Journal(
        {
            read: () => readFileSync(path, "utf8").split(/[\r\n]/),
            // The line feed goes first, to end a line that a power cut left unfinished.
            append: line => appendFileSync(path, `\n${line}`, { flush: true }),
        },
        sha256,
    )
}

const dataFolder = (): string => envPaths("devicescript-qbert", { suffix: "" }).data

export const scoresInDataFolder = (): Journal => scoresInFile(join(dataFolder(), "scores.txt"))

/** This computer's copy of the records of the board with this id. */
export const copyOfBoard = (id: string): Journal =>
    scoresInFile(join(dataFolder(), "boards", `${id}.txt`))
