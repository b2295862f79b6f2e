import { createInterface } from "node:readline"
import { initialsAt, scoreAt } from "../../src/shell/table"
import { UserError } from "../errors"
import { loadCatalogue } from "../firmware"
import { entriesOf } from "../scores/entries"
import { scoresInDataFolder } from "../scores/file"
import { isTable } from "../scores/names"
import { Trouble } from "../scores/trouble"

export interface ScoresOptions {
    port?: string
    reset?: boolean
}

/** Where scores are kept: on a board, or on this computer. */
interface Keeper {
    readonly place: string
    tableOf(name: string): string
    reset(): Promise<void>
    close(): Promise<void>
}

function onComputer(trouble: Trouble): Keeper {
    const journal = scoresInDataFolder(trouble)
    const refuseIfTroubled = (): void => {
        if (trouble.text) throw new UserError(trouble.text)
    }
    journal.load()
    refuseIfTroubled()
    return {
        place: "this computer",
        tableOf: name => journal.historyOf(name).table(),
        reset() {
            // Another window may have played while the question stood.
            journal.load()
            for (const name of Object.keys(journal.usual).filter(isTable)) journal.reset(name)
            refuseIfTroubled()
            return Promise.resolve()
        },
        close: () => Promise.resolve(),
    }
}

async function onBoard(port: string, trouble: Trouble): Promise<Keeper> {
    // Loaded here, so that the simulator starts without the serial port's native code.
    const { connectToGame } = await import("../board/game")
    const { startGame } = await import("../board/recovery")
    const { device, scores } = await connectToGame(port, trouble)
    return {
        place: `the board on ${port}`,
        tableOf: name => scores.tableOf(name),
        async reset() {
            await scores.reset()
            await startGame(device)
        },
        close: () => device.transport.close(),
    }
}

function formatTable(title: string, table: string): string {
    const rows = entriesOf(table).map((entry, rank) => {
        const [place, score] = [`${rank + 1}.`, `${scoreAt(entry, 0)}`]
        return `${place.padStart(5)} ${initialsAt(entry, 0)} ${score.padStart(7)}`
    })
    return [title, ...(rows.length > 0 ? rows : ["   No scores yet"])].join("\n")
}

function formatScores(keeper: Keeper): string {
    const tables = loadCatalogue().games.flatMap(({ name, saves }) =>
        Object.keys(saves)
            .filter(isTable)
            .map(table => formatTable(name, keeper.tableOf(table))),
    )
    return [`High scores on ${keeper.place}`, ...tables].join("\n\n")
}

/** Anything but a yes is a no, the end of the input too. */
async function confirm(question: string): Promise<boolean> {
    process.stdout.write(`${question} [y/N] `)
    for await (const answer of createInterface({ input: process.stdin })) {
        if (!process.stdin.isTTY) console.log()
        return /^y(es)?$/i.test(answer.trim())
    }
    console.log()
    return false
}

export async function scores({ port, reset }: ScoresOptions): Promise<void> {
    const trouble = new Trouble()
    const keeper = port === undefined ? onComputer(trouble) : await onBoard(port, trouble)
    console.log(formatScores(keeper))
    if (reset) {
        const isSure = await confirm(`\nErase every high score on ${keeper.place}, for good?`)
        if (isSure) await keeper.reset()
        console.log(isSure ? "The high scores are erased." : "Nothing was erased.")
    }
    await keeper.close()
    if (trouble.text) console.error(`qbert: ${trouble.text}`)
}
