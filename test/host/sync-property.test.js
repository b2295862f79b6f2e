// The promise, over seeded histories: no game is listed twice, none that a computer has seen is lost
// while it ranks, a signature stays on its own game, and a reset erases what came before it and no more.
import assert from "node:assert/strict"
import { test } from "node:test"
import { entriesOf, idOf } from "../../dist/scores/entries.js"
import { sha256 } from "../../dist/scores/file.js"
import { fromSetting, toSetting } from "../../dist/scores/settings.js"
import { BoardSync } from "../../dist/scores/sync.js"
import { Random } from "../../src/games/random.ts"
import { unseal } from "../../src/shell/saves.ts"
import { createScoreboard } from "../../src/shell/scoreboard.ts"
import { initialsAt, scoreAt, TOP_TEN, UNSIGNED } from "../../src/shell/table.ts"
import { BoardSettings, CablePulled, Computer } from "../support/keepers.js"

const SEEDS = 60
const STEPS = 120
const KEY = "scores1.a"
const YEAR = 365 * 24 * 3600_000

const tableIn = settings =>
    unseal(fromSetting(new Map(settings).get(KEY) ?? "") ?? "", sha256) ?? ""

/** What somebody ought to know: which games there are, which are signed, and how many resets. */
class Knowledge {
    games = new Set()
    signed = new Set()
    resets = 0

    see(table) {
        for (const entry of entriesOf(table)) {
            this.games.add(idOf(entry))
            if (!entry.startsWith(UNSIGNED)) this.signed.add(idOf(entry))
        }
        return this
    }

    learn(other) {
        for (const id of other.games) this.games.add(id)
        for (const id of other.signed) this.signed.add(id)
        this.resets = Math.max(this.resets, other.resets)
        return this
    }
}

/** The truth about the games of one board, or of one computer's windows. */
class Arcade {
    resets = 0
    games = new Map()

    constructor(random) {
        this.random = random
    }

    /** Runs the firmware's own scoreboard on `settings`. */
    start(settings, onWrite) {
        const cartridge = { scores: { body: tableIn(settings.read()) } }
        const ids = []
        const store = {
            newId: () => ids[ids.push(`${10_000_000 + this.games.size + ids.length}`) - 1],
            set(save, body) {
                if (body === save.body) return
                save.body = body
                settings.write(KEY, toSetting(body, sha256))
                onWrite(body)
            },
        }
        const scoreboard = createScoreboard(store, { initials: "AAA", save() {} }, cartridge)
        let players = []
        return {
            play: () => {
                // So few scores make many ties.
                const scores = [0, 1]
                    .slice(this.random.below(2))
                    .map(() => 10 * this.random.below(5))
                scoreboard.enter(cartridge, scores)
                players = ids.splice(0)
                players.forEach((id, i) =>
                    this.games.set(id, { score: scores[i], resets: this.resets }),
                )
            },
            sign: () => {
                if (scoreboard.signer < 0) return
                const id = players[scoreboard.signer]
                this.games.get(id).initials = id.slice(-3)
                scoreboard.sign(id.slice(-3))
            },
        }
    }

    check(table, known) {
        const entries = entriesOf(table)
        const ids = entries.map(idOf)
        const scores = entries.map(entry => scoreAt(entry, 0))
        assert.equal(new Set(ids).size, ids.length, "a game is listed twice")
        assert.deepEqual(scores, scores.toSorted((a, b) => b - a).slice(0, TOP_TEN))
        for (const [rank, id] of ids.entries()) {
            const game = this.games.get(id)
            const initials = initialsAt(table, rank)
            assert.equal(scores[rank], game.score)
            assert.ok(game.resets >= known.resets, "a game has outlived a reset")
            if (initials !== UNSIGNED || known.signed.has(id))
                assert.equal(initials, game.initials, "a signature is not on its own game")
        }
        for (const id of known.games) {
            const { score, resets } = this.games.get(id)
            const ranks = resets >= known.resets && score > (scores[TOP_TEN - 1] ?? 0)
            assert.ok(!ranks || ids.includes(id), "a game that ranks is lost")
        }
    }
}

/** A computer, with what its disk and each of its running programs ought to know. */
class Desk extends Computer {
    saved = new Knowledge()
    programs = new Set()

    open() {
        const program = { ...this.run(), known: new Knowledge() }
        this.programs.add(program)
        return program
    }

    close(program) {
        program.quit()
        this.programs.delete(program)
    }

    /** Programs have had time to try again. */
    settle() {
        if (!this.isFull) for (const { known } of this.programs) this.saved.learn(known)
    }
}

/** Takes random steps, by weight, for each seed. `setUp` gives the steps and the desks. */
function forEachHistory(name, setUp) {
    test(name, async t => {
        t.mock.timers.enable({ apis: ["setTimeout"] })
        for (let seed = 1; seed <= SEEDS; seed++) {
            const random = new Random(seed)
            const pick = items => items[random.below(items.length)]
            let time = 50 * YEAR
            const { desks, steps } = setUp({ random, pick, now: () => time })
            const weighted = steps.flatMap(([weight, step]) => Array(weight).fill(step))
            const taken = []
            try {
                while (taken.length < STEPS) {
                    const step = pick(weighted)
                    taken.push(step.name)
                    await step()
                    time += 1000
                    t.mock.timers.tick(1000)
                    for (const desk of desks) desk.settle()
                }
            } catch (cause) {
                throw new Error(`Seed ${seed}: ${cause.message}, after ${taken.join(" ")}`, {
                    cause,
                })
            }
            for (const desk of desks) for (const program of desk.programs) desk.close(program)
        }
    })
}

/** One board and three computers. Boards share nothing, as each has a journal of its own. */
function boardSteps({ random, pick, now }, { wipes, resets, pulls, clockErrors }) {
    const arcade = new Arcade(random)
    const board = new BoardSettings()
    const desks = clockErrors.map(error => new Desk({ now: () => now() + error }))
    let resetsOnBoard = 0
    let plugged
    let game

    function restart() {
        game = arcade.start(board, table => board.follower && plugged.program.known.see(table))
    }

    async function sync({ desk, program }) {
        const { known, scores } = program
        known.see(tableIn(board.read())).learn(desk.saved)
        known.resets = Math.max(known.resets, resetsOnBoard)
        board.unplug()
        if ((await scores.sync()).size > 0) restart()
        board.follower = scores
        resetsOnBoard = known.resets
        arcade.check(tableIn(board.read()), known)
    }

    function open() {
        plugged?.desk.close(plugged.program)
        const desk = pick(desks)
        const program = desk.open()
        program.scores = new BoardSync(board, program.journal)
        return (plugged = { desk, program })
    }

    const connect = () => sync(open())
    const replug = () => sync(plugged ?? open())
    const unplug = () => board.unplug()
    const play = () => game.play()
    const sign = () => game.sign()

    function fillOrFreeDisk() {
        pick(desks).isFull = random.below(3) === 0
    }

    function wipe() {
        board.wipe()
        resetsOnBoard = 0
        restart()
    }

    async function reset() {
        await connect()
        await plugged.program.scores.reset()
        resetsOnBoard = plugged.program.known.resets = ++arcade.resets
        restart()
        assert.equal(tableIn(board.read()), "")
    }

    async function pullCableWhileConnecting() {
        board.writesLeft = random.below(3)
        await connect().catch(error => assert.ok(error instanceof CablePulled, error))
        board.writesLeft = Infinity
        // The board may have heard of a reset that it has yet to carry out.
        const dates = unseal(fromSetting(await board.getSetting("scores1.t")) ?? "", sha256)
        if (
            dates?.split(" ")[1] === plugged.program.journal.historyOf("scores1").reset.toString(36)
        )
            resetsOnBoard = plugged.program.known.resets
        restart()
    }

    restart()
    const steps = [
        [14, play],
        [6, sign],
        [6, connect],
        [2, replug],
        [3, unplug],
        [1, restart],
        [2, fillOrFreeDisk],
        [wipes, wipe],
        [resets, reset],
        [pulls, pullCableWhileConnecting],
    ]
    return { desks, steps }
}

/** One computer with up to three windows. */
function windowSteps({ random, pick, now }) {
    const arcade = new Arcade(random)
    const desk = new Desk({ now })
    const windows = [open(), open(), open()]

    function open() {
        const program = desk.open()
        return { program, ...arcade.start(program.journal, table => program.known.see(table)) }
    }

    const play = () => pick(windows).play()
    const sign = () => pick(windows).sign()
    const look = () => arcade.check(tableIn(desk.run().journal.read()), desk.saved)

    function reopen() {
        const index = random.below(windows.length)
        desk.close(windows[index].program)
        windows[index] = open()
    }

    function fillOrFreeDisk() {
        desk.isFull = random.below(3) === 0
    }

    function reset() {
        if (desk.isFull) return
        const { journal } = desk.run()
        journal.load()
        journal.reset("scores1")
        desk.saved.resets = ++arcade.resets
    }

    const steps = [
        [14, play],
        [8, sign],
        [6, look],
        [4, reopen],
        [3, fillOrFreeDisk],
        [1, reset],
    ]
    return { desks: [desk], steps }
}

const RIGHT = [0, 0, 0]
const WRONG = [0, YEAR, -YEAR]

forEachHistory("the promise holds through wipes, resets, full disks and pulled cables", world =>
    boardSteps(world, { wipes: 3, resets: 1, pulls: 3, clockErrors: RIGHT }),
)
forEachHistory("with wrong clocks, it holds through wipes", world =>
    boardSteps(world, { wipes: 3, resets: 0, pulls: 3, clockErrors: WRONG }),
)
forEachHistory("with wrong clocks, it holds through resets", world =>
    boardSteps(world, { wipes: 0, resets: 2, pulls: 0, clockErrors: WRONG }),
)
forEachHistory("it holds for the windows of one computer", windowSteps)
