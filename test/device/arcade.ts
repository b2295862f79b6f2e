import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { ARCADE } from "../../src/games/arcade/ruleset"
import { createEnemies, Enemy } from "../../src/games/qbert/enemies"
import { Action, Tune } from "../../src/games/qbert/game.packed"
import { Direction, Kind } from "../../src/games/qbert/pyramid"
import { PLACE, ROW } from "../../src/games/qbert/pyramid.packed"
import { createQbert } from "../../src/games/qbert/rules"
import { noticeOf, Phase, Qbert, rivalOf } from "../../src/games/qbert/state"
import { Random } from "../../src/games/random"
import { bits, setUp } from "./fakes"

const ALL_CUBES = (1 << 28) - 1
let now = 0
let lastTune = -1

function atLevel(level: number, players = 1) {
    now = 0
    const setup = { ...setUp(1, level), sound: (tune: number) => (lastTune = tune) }
    return createQbert(ARCADE, setup, players, undefined)
}

/** Puts Q on top with no enemy about, and hops down-left. */
function hopFromTop(play: Qbert) {
    play.enemies.sweep()
    play.q = 0
    play.act(Direction.DownLeft, (now += 1000))
}

/** What has been announced since the last hop. */
let notices: string[] = []

/** Lets all interludes pass. */
async function playOn(play: Qbert) {
    notices = []
    while (play.phase !== Phase.Play && !play.over) {
        if (!notices.includes(noticeOf(play))) notices.push(noticeOf(play))
        now = play.due
        play.advance(now)
        await ds.sleep(1)
    }
}

async function forTwo(level: number) {
    const play = atLevel(level, 2)
    await playOn(play)
    return play
}

async function hop(play: Qbert, from: number, way: Direction) {
    play.q = from
    now += 300
    play.act(way, now)
    await playOn(play)
}

async function fallOff(play: Qbert) {
    await hop(play, 0, Direction.UpLeft)
}

/** Waits until one of each kind stands on the pyramid, and takes all others off. */
async function summon(play: Qbert, kinds: Kind[]) {
    const { enemies } = play
    const standing = (kind: Kind) =>
        enemies.slots.find(it => it.kind === kind && !it.isGone && !it.isInAir)
    while (!kinds.every(kind => standing(kind) !== undefined)) {
        now = enemies.due
        enemies.move(now, 0, ARCADE.round(16))
        await ds.sleep(1)
    }
    const wanted = kinds.map(standing) as Enemy[]
    for (const enemy of enemies.slots)
        if (!enemy.isGone && !wanted.includes(enemy)) enemies.remove(enemy)
    return wanted
}

/** Puts enemies on cubes, and keeps them there for a second. */
function put(play: Qbert, cast: Enemy[], cubes: number[]) {
    cast.forEach((enemy, i) => {
        enemy.cube = cubes[i]
        enemy.due = now + 1000
    })
    play.enemies.move(0, 0, play.round)
}

describe("Q*bert Arcade", () => {
    test("each level has its own way of colouring a cube, worth 15 a step and 25 at the target", async () => {
        const levels: string[] = []
        for (const level of [1, 2, 3, 4, 5, 9]) {
            const play = atLevel(level)
            let shades = ""
            for (let hop = 0; hop < 4; hop++) {
                hopFromTop(play)
                shades += play.cleared !== 0 ? "T" : play.halfway !== 0 ? "h" : "/"
            }
            levels.push(`${shades}${play.score}`)
            await ds.sleep(1)
        }
        expect(levels.join(" ")).toBe("TTTT25 hTTT40 T/T/50 hThT65 hT/h55 hT/h55")
    })

    test("rounds quicken to a human pace, four to a level, and their bonus rises to 5,000", () => {
        const rounds = [0, 1, 3, 4, 16, 17, 99].map(index => {
            const round = ARCADE.round(index)
            return `${round.level}:${round.hopMillis}:${round.bonus}`
        })
        expect(rounds.join(" ")).toBe(
            "1:300:1000 1:300:1250 1:300:1750 2:290:2000 5:240:5000 5:240:5000 25:240:5000",
        )
    })

    test("a finished round pays its bonus and 50 an unused disc, and the next starts afresh", async () => {
        const play = atLevel(1)
        play.cleared = ALL_CUBES ^ 2
        hopFromTop(play)
        expect(play.score).toBe(25 + 1000 + 2 * 50)
        await playOn(play)
        expect([play.roundIndex, play.level, play.cleared, play.halfway, play.q].join()).toBe(
            "1,1,0,0,0",
        )
    })

    test("there are two discs at level 1, and seven at level 5", () => {
        const counts = [0, 4, 8, 12, 16].map(index => bits(ARCADE.round(index).discs))
        expect(counts.join()).toBe("2,3,4,6,7")
    })

    test("a life comes at 8,000 and every 14,000 after", () => {
        const play = atLevel(1)
        const lives: number[] = []
        for (const score of [7974, 7975, 21974, 21975, 35975]) {
            play.score = score
            play.cleared = 0
            hopFromTop(play)
            lives.push(play.lives)
        }
        expect(lives.join()).toBe("4,5,5,6,7")
        expect(lastTune).toBe(Tune.ExtraLife)
    })

    test("a snake follows Q to a disc from two hops away, and not from three", async () => {
        const outcomes: string[] = []
        for (const cube of [3, 1]) {
            const play = atLevel(1)
            put(play, await summon(play, [Kind.Snake]), [cube])
            await hop(play, 10, Direction.UpLeft)
            outcomes.push(`${play.score} ${play.enemies.onCube.indexOf(Kind.Snake)}`)
        }
        expect(outcomes.join()).toBe("525 -1,25 1")
    })

    test("a disc beside the second row waits at the top for the snake to jump", async () => {
        const play = atLevel(5)
        put(play, await summon(play, [Kind.Snake]), [6])
        await hop(play, 1, Direction.UpLeft)
        expect(`${play.score} ${play.enemies.occupied}`).toBe("515 0")
    })

    test("only an upward hop reaches a disc, and each round has its own", async () => {
        const play = atLevel(1)
        play.discs = 0x7f7f
        await hop(play, 21, Direction.DownLeft)
        expect(`${play.lives} ${bits(play.discs)}`).toBe("3 14")
        play.cleared = ALL_CUBES ^ 2
        await hop(play, 0, Direction.DownLeft)
        expect(play.discs).toBe(ARCADE.round(1).discs)
    })

    test("an imp undoes a halfway cube too", async () => {
        const play = atLevel(2)
        put(play, await summon(play, [Kind.FirstImp]), [3])
        play.halfway = (1 << 6) | (1 << 7)
        while (play.enemies.onCube[3] !== Kind.Nobody) play.advance(play.enemies.due)
        expect(bits(play.halfway)).toBe(1)
    })

    test("a freeze ends after four seconds, and frozen enemies are still deadly", async () => {
        for (const isHit of [false, true]) {
            const play = atLevel(1)
            put(play, await summon(play, [Kind.GreenBall, Kind.Ball]), [1, 7])
            await hop(play, 0, Direction.DownLeft)
            expect(`${noticeOf(play)} ${play.enemies.due - now}`).toBe("FREEZE! 4000")
            if (isHit) await hop(play, 3, Direction.DownRight)
            else play.advance(now + 4000)
            expect(`${play.frozen} ${play.lives}`).toBe(isHit ? "false 3" : "false 4")
        }
    })

    test("on one cube, two friends are both caught, and an enemy beats a friend", async () => {
        const outcomes: string[] = []
        for (const other of [Kind.GreenBall, Kind.Ball]) {
            const play = atLevel(1)
            put(play, await summon(play, [Kind.FirstImp, other]), [1, 1])
            await hop(play, 0, Direction.DownLeft)
            outcomes.push(`${play.score} ${play.lives}`)
        }
        expect(outcomes.join()).toBe("425 4,25 3")
    })

    test("a lesson comes only with a new level, and scores nothing", async () => {
        const play = atLevel(1)
        const lessons: string[] = []
        for (let round = 0; round < 4; round++) {
            play.cleared = ALL_CUBES ^ 2
            await hop(play, 0, Direction.DownLeft)
            lessons.push(notices.slice(1).join())
        }
        expect(lessons.join()).toBe(",,,LEVEL 2")
        expect(play.score).toBe(4 * 25 + 1100 + 1350 + 1600 + 1850)
    })

    test("the points of a last life's last hop earn no other", async () => {
        const play = atLevel(1)
        put(play, await summon(play, [Kind.Ball]), [1])
        play.lives = 1
        play.score = 7000
        play.cleared = ALL_CUBES ^ 2
        await hop(play, 0, Direction.DownLeft)
        expect(`${play.score} ${play.lives} ${play.over}`).toBe("8125 0 true")
    })

    test("a hop that was kept is forgotten with a life", async () => {
        const play = atLevel(1)
        put(play, await summon(play, [Kind.Snake]), [3])
        now += 900
        play.act(Direction.DownLeft, now)
        play.act(Direction.DownRight, now)
        while (play.lives === 4) play.advance(play.due)
        await playOn(play)
        play.advance(now + 1)
        expect(play.q).toBe(1)
    })

    test("letting go of the stick drops a kept hop in the same way, but not a turn", () => {
        const cubes = [Direction.DownLeft, Direction.DownRight].map(way => {
            const play = atLevel(1)
            play.act(Direction.DownLeft, 0)
            play.act(way, 10)
            play.act(Action.Stop, 20)
            play.advance(300)
            return play.q
        })
        expect(cubes.join()).toBe("1,4")
    })

    test("property: each kind comes once at a time, to a free cube, and keeps its own pace", async () => {
        const enemies = createEnemies(ARCADE, new Random(2))
        const round = ARCADE.round(0)
        const paces = [0, 0, 0, 0, 0, 0, 0, 0, 0]
        const crowded = { ...round, enemies: 0xff }
        enemies.holdUntil(0)
        for (let turn = 0; turn < 900; turn++) {
            const time = enemies.due
            const q = turn < 450 ? 21 : 0
            enemies.move(time, q, crowded)
            let kinds = 0
            for (const enemy of enemies.slots) {
                if (enemy.isGone) continue
                if (enemy.kind !== Kind.Ball) expect(kinds & (1 << enemy.kind)).toBe(0)
                kinds |= 1 << enemy.kind
                if (enemy.isInAir) expect(enemy.cube === q).toBe(false)
                else paces[enemy.kind] = Math.max(paces[enemy.kind], enemy.due - time)
            }
            await ds.sleep(1)
        }
        expect(paces.slice(1).join()).toBe("720,592,688,624,752,816,656,400")
    })

    test("property: walkers enter at the bottom corners and only move across or up", async () => {
        const enemies = createEnemies(ARCADE, new Random(1))
        enemies.holdUntil(0)
        const before = [-1, -1]
        let steps = 0
        for (let turn = 0; turn < 400; turn++) {
            enemies.move(enemies.due, 0, ARCADE.round(2))
            for (let side = 0; side < 2; side++) {
                const from = before[side]
                const to = enemies.onCube.indexOf(Kind.LeftWalker + side)
                before[side] = to
                if (from < 0 || to < 0 || to === from || to === 21 + 6 * side) continue
                const columns = 2 * (PLACE[to] - PLACE[from]) - (ROW[to] - ROW[from])
                expect(ROW[to] <= ROW[from] && columns * (1 - 2 * side) > 0).toBe(true)
                steps++
            }
            await ds.sleep(1)
        }
        expect(steps > 50).toBe(true)
    })
})

describe("two players", () => {
    test("take turns at each lost life, and the game ends with the eighth", async () => {
        const play = await forTwo(1)
        const turns: string[] = []
        while (!play.over && turns.length < 10) {
            turns.push(`${play.player + 1}:${play.lives}`)
            await fallOff(play)
        }
        expect(turns.join(" ")).toBe("1:4 2:4 1:3 2:3 1:2 2:2 1:1 2:1")
    })

    test("one who is out is named, and the other plays all lives that are left", async () => {
        const play = await forTwo(1)
        play.lives = 1
        await fallOff(play)
        expect(notices.join()).toBe("FELL OFF!,PLAYER 1 OUT,PLAYER 2")
        expect(rivalOf(play)).toBe("P1 0 OUT")
        for (let lives = 4; lives > 0; lives--) {
            expect(`${play.player} ${play.lives} ${play.over}`).toBe(`1 ${lives} false`)
            await fallOff(play)
        }
        expect(play.over).toBe(true)
    })

    test("each has their own round, cubes, halfway cubes, discs and score", async () => {
        const play = await forTwo(2)
        const standing = () =>
            [play.roundIndex, bits(play.cleared), bits(play.halfway), bits(play.discs)].join()
        play.cleared = ALL_CUBES ^ 2
        play.halfway = 2
        await hop(play, 0, Direction.DownLeft)
        await hop(play, 0, Direction.DownLeft)
        await hop(play, 0, Direction.DownLeft)
        await hop(play, 15, Direction.UpLeft)
        const { score } = play
        expect(standing()).toBe("5,1,1,2")

        await fallOff(play)
        expect(`${standing()} ${play.score} ${play.round.bonus}`).toBe("4,0,0,3 0 2000")
        await hop(play, 0, Direction.DownRight)
        await fallOff(play)
        expect(`${standing()} ${play.score} ${play.round.bonus}`).toBe(`5,1,1,2 ${score} 2250`)
        expect(play.scores?.join()).toBe(`${score},15`)
    })

    test("each earns their own life at 8,000", async () => {
        const play = await forTwo(1)
        for (let player = 0; player < 2; player++) {
            play.score = 7990
            await hop(play, 0, Direction.DownLeft)
            expect(play.lives).toBe(5)
            await fallOff(play)
        }
    })

    test("one who is caught goes on from that cube", async () => {
        const play = await forTwo(1)
        await hop(play, 0, Direction.DownLeft)
        while (play.phase === Phase.Play) {
            play.advance(play.due)
            await ds.sleep(1)
        }
        await playOn(play)
        expect(`${play.player} ${play.q}`).toBe("1 0")
        await fallOff(play)
        expect(`${play.player} ${play.q}`).toBe("0 1")
    })
})
