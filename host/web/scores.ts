import { sha256 } from "@noble/hashes/sha2"
import { bytesToHex } from "@noble/hashes/utils"
import { Journal } from "../scores/journal"

const PREFIX = "devicescript-qbert/"

/** Each line of the journal is an item of its own, so that two tabs never write over each other. */
export function scoresInBrowser(storage: Storage): Journal {
    let lines = 0
    return new Journal(
        {
            read: () =>
                Object.keys(storage)
                    .filter(key => key.startsWith(PREFIX))
                    .sort()
                    .map(key => storage.getItem(key) ?? ""),
            append: line => {
                const count = `${lines++}`.padStart(6, "0")
                storage.setItem(
                    `${PREFIX}${new Date().toISOString()}/${count}/${Math.random()}`,
                    line,
                )
            },
        },
        text => bytesToHex(sha256(text)),
    )
}
