// Stand-ins for the two places that keep scores: a board's settings and a computer's disk.
import assert from "node:assert/strict"
import { sha256 } from "../../dist/scores/file.js"
import { Journal } from "../../dist/scores/journal.js"
import { patiently } from "../../dist/scores/lines.js"
import { BoardSync } from "../../dist/scores/sync.js"
import { Trouble } from "../../dist/scores/trouble.js"
import { PAYLOAD_BYTES } from "../../src/cabinet/protocol.ts"

export class CablePulled extends Error {}

/** A board's settings. They serve a computer, and also a simulator as its `settings`. */
export class BoardSettings {
    /** What a computer may still write before the cable is pulled. */
    writesLeft = Infinity
    /** Gets what the game writes, while a computer is connected. */
    follower
    onStop = () => {}

    constructor(values = {}) {
        this.values = new Map(Object.entries(values))
    }

    wipe() {
        this.values.clear()
        this.unplug()
    }

    unplug() {
        this.follower = undefined
    }

    read() {
        return [...this.values]
    }

    write(key, value) {
        this.#set(key, value)
        this.follower?.follow(key, value)
    }

    async getSetting(key) {
        return this.values.get(key) ?? ""
    }

    async setSetting(key, value) {
        if (this.writesLeft-- <= 0) throw new CablePulled()
        this.#set(key, value)
    }

    async stopGame() {
        await this.onStop()
    }

    #set(key, value) {
        assert.ok(key.length + 1 + value.length <= PAYLOAD_BYTES, `${key} does not fit a packet`)
        this.values.set(key, value)
    }
}

/** A computer with one journal on its disk. */
export class Computer {
    isFull = false

    constructor({ lines = [], usual = { scores1: "", choices: "AAA--" }, now = Date.now } = {}) {
        Object.assign(this, { lines, usual, now })
    }

    /** Starts a program. What it has not written when it quits is lost. */
    run() {
        let hasQuit = false
        const trouble = new Trouble()
        const file = {
            read: () => [...this.lines],
            append: line => {
                if (hasQuit) return
                if (this.isFull) throw Object.assign(new Error(), { code: "ENOSPC" })
                this.lines.push(line)
            },
        }
        const journal = new Journal(patiently(file, trouble), sha256, this.usual, this.now)
        return { journal, trouble, quit: () => (hasQuit = true) }
    }

    /** Starts a program that syncs with a board, and then follows it. */
    async connect(board) {
        const program = this.run()
        const scores = new BoardSync(board, program.journal)
        const repairs = await scores.sync()
        board.follower = scores
        return { ...program, scores, repairs: [...repairs] }
    }
}
