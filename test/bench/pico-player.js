// Plays Q*bert on the emulated Pico, and times it from outside.
import { Bot } from "../support/qbert-bot.js"
import { look, survey, tickMillis } from "../support/qbert.js"

const Q = "Q".charCodeAt(0)
/** The bot looks at the screen once it has been still for this long. */
const STILL_MILLIS = 1.5
/** No nap between the steps of one job is this long. */
const IDLE_MILLIS = 4

export class PicoPlayer {
    /** Milliseconds from a key to Q's last byte, for hops that did not have to wait for a tick. */
    latencies = []
    /** The CPU time of each tick that moved three enemies or more: its rules, its drawing and its sending. */
    crowdedTicks = []
    /** How long after its place on the grid of ticks each enemy turn was on the screen. */
    lateness = []
    /** How far from the true time each change of TIME was on the screen. */
    clockErrors = []
    #outputAt = 0
    #keyAt
    /** It counts once the screen shows that Q has moved. */
    #latency
    #bot
    /** The CPU time since it was last idle. */
    #busy = 0
    #passEnd = 0
    #seen = {}
    #turns = []
    /** A slow line may still be wiping the last spell's enemies, which is no turn. */
    #isSwept = true

    constructor(cabinet, terminal, random, { crowd = 3 } = {}) {
        Object.assign(this, { cabinet, terminal, random, crowd, pico: cabinet.pico })
        terminal.onOutput = bytes => {
            this.#outputAt = this.pico.millis
            if (this.#keyAt === undefined || !bytes.includes(Q)) return
            this.#latency = this.pico.millis - this.#keyAt
            this.#keyAt = undefined
        }
        this.pico.onPass = (start, millis) => {
            this.longestPass = Math.max(this.longestPass ?? 0, millis)
            if (start - this.#passEnd > IDLE_MILLIS) this.#busy = 0
            this.#busy += millis
            this.#passEnd = start + millis
        }
    }

    get level() {
        return this.terminal.screen.number("LEVEL")
    }

    begin() {
        this.#keyAt = undefined
        this.#seen = {}
        this.#isSwept = true
        this.startedAt = this.terminal.type("g")
        this.cabinet.run(450)
        this.squares ??= survey(this.terminal.screen)
        this.#bot = new Bot(this.squares)
        if (![21, 28].includes(this.squares.length))
            throw new Error(`No fresh pyramid:\n${this.terminal.screen.text}`)
    }

    /**
     * Plays until `done`. A paced bot leaves a whole tick between keys, so that each hops at once
     * and can be timed; an unpaced one types ahead, and gets through levels sooner.
     */
    play(done, { paced, tick = () => tickMillis(this.level) }) {
        const bot = this.#bot
        let nextKeyAt = 0
        this.#turns = []
        while (!done() && this.cabinet.panel.rgb !== "purple") {
            this.pico.run(0.5)
            if (this.pico.millis - this.#outputAt < STILL_MILLIS) continue
            this.#observe()
            if (this.pico.millis < nextKeyAt) continue
            const key = bot.decide(this.terminal.screen)
            if (!key) continue
            this.pico.run(this.random() * 0.5)
            const keyAt = this.terminal.type(key)
            if (paced) [this.#keyAt, nextKeyAt] = [keyAt, keyAt + tick() + 12 + 10 * this.random()]
        }
        this.#closeGrid()
    }

    #observe() {
        const { screen } = this.terminal
        const before = this.#seen
        if (screen.text === before.text) return
        const pyramid = look(screen, this.squares)
        const [, minutes, seconds] = /TIME (\d):(\d\d)/.exec(screen.text) ?? []
        const now = (this.#seen = {
            text: screen.text,
            enemies: pyramid.enemies.map(({ who, row, place }) => `${who}${row}${place}`).join(),
            q: `${pyramid.q?.row} ${pyramid.q?.place}`,
            // Ticks start afresh with each level and each life.
            spell: `${this.level} ${screen.number("ROUND")} ${pyramid.cursing} ${!pyramid.q} ${screen.text.includes("BONUS")}`,
            played: 120 - 60 * minutes - seconds,
        })
        // A key that crossed with the loss of a life is no hop, though the curse draws Q again.
        if (this.#latency !== undefined && now.q !== before.q) this.latencies.push(this.#latency)
        this.#latency = undefined
        if (now.played > before.played)
            this.clockErrors.push(Math.abs(this.#outputAt - this.startedAt - 1000 * now.played))
        if (now.spell !== before.spell) {
            this.#keyAt = undefined
            this.#isSwept = before.spell === undefined || now.enemies === ""
            this.#closeGrid()
        } else if (now.enemies === "") this.#isSwept = true
        else if (now.enemies !== before.enemies) {
            if (this.level >= 10 && this.#isSwept) this.#turns.push(this.#outputAt)
            if (pyramid.enemies.length >= this.crowd && now.q === before.q)
                this.crowdedTicks.push(this.#busy)
        }
        this.#busy = 0
    }

    /** At top speed enemies move every 100 ms. The promptest turn of a spell marks the grid. */
    #closeGrid() {
        const [first] = this.#turns
        const offsets = this.#turns.map(
            time => time - first - 100 * Math.round((time - first) / 100),
        )
        this.lateness.push(...offsets.map(offset => offset - Math.min(...offsets)))
        this.#turns = []
    }
}
