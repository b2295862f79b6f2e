// Hops about at random on the emulated Pico, and times each key until its move has left the board.

/** Q's is the only sprite that has these pictures. */
const isQ = name => /^Q(Up|Down)/.test(name)
const TOP_TWO_ROWS = 2

export class StagePlayer {
    latencies = []
    longestPass = 0
    level = 1
    #keyAt
    #row = 0

    constructor(cabinet, terminal, random) {
        Object.assign(this, { cabinet, terminal, random, pico: cabinet.pico })
        const { model } = terminal.stage
        const sprite = model.sprite.bind(model)
        model.sprite = (index, picture, x, y, ...rest) => {
            sprite(index, picture, x, y, ...rest)
            if (!isQ(model.art.pictures[picture].name)) return
            if (this.#keyAt !== undefined) this.latencies.push(this.pico.millis - this.#keyAt)
            this.#keyAt = undefined
            this.#row = y
        }
        this.pico.onPass = (_, millis) => (this.longestPass = Math.max(this.longestPass, millis))
    }

    get #canHop() {
        return !this.terminal.stage.namesAt(this.pico.millis).some(name => name.includes("Bubble"))
    }

    begin() {
        this.terminal.type("g")
        this.cabinet.run(450)
    }

    play(done, { tick }) {
        while (!done() && !this.terminal.text().includes("GAME OVER")) {
            // He goes up and down the left edge.
            const down = this.#row === 0 || (this.#row <= TOP_TWO_ROWS && this.random() < 0.5)
            if (this.#canHop) this.#keyAt = this.terminal.type(down ? "s" : "w")
            const score = this.latencies.length
            this.pico.run(tick() + 12 + 10 * this.random())
            // A key that crossed with the loss of a life is no hop.
            if (!this.#canHop && this.#keyAt === undefined) this.latencies.length = score
            else if (this.#canHop && this.#keyAt !== undefined) this.latencies.push(Infinity)
            this.#keyAt = undefined
        }
    }
}
