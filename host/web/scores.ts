import { sha256 } from "@noble/hashes/sha2"
import { bytesToHex } from "@noble/hashes/utils"
import catalogue from "built:catalogue"
import { Journal } from "../scores/journal"
import { type Lines, patiently } from "../scores/lines"
import type { Trouble } from "../scores/trouble"

const PREFIX = "devicescript-qbert/"

/** Each line of the journal is an item of its own, so that two tabs never write over each other. */
export function scoresInBrowser(trouble: Trouble): Journal {
    let written = 0
    const lines: Lines = {
        read: () =>
            Object.keys(localStorage)
                .filter(key => key.startsWith(PREFIX))
                .sort()
                .map(key => localStorage.getItem(key) ?? ""),
        append: line => {
            const count = `${written++}`.padStart(6, "0")
            localStorage.setItem(
                `${PREFIX}${new Date().toISOString()}/${count}/${Math.random()}`,
                line,
            )
        },
    }
    return new Journal(patiently(lines, trouble), text => bytesToHex(sha256(text)), catalogue.saves)
}
