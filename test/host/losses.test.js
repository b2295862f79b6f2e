// Every loss is seen: what kills is on screen before it can, the hit is shown, and nothing covers it.
import assert from "node:assert/strict"
import { test } from "node:test"
import { jitter } from "../bench/figures.js"
import { hopsBetween, look, survey } from "../support/qbert.js"
import { solution } from "../support/shooter.js"
import { sightsOf, textsOn } from "../support/sights.js"
import { FRAME_MILLIS, playRecklessly, spectate } from "../support/spectator.js"

/** The pictures of each letter in text. */
const LOOKS = {
    o: /^Ball/,
    C: /^SnakeBall/,
    S: /^Snake(Le|$)/,
    U: /^LeftWalker/,
    W: /^RightWalker/,
}
const Q = /^Q(Up|Down|Hit)/
const BUBBLE = /Bubble$/
const CAST = /^(Q(Up|Down|Hit)|Ball|Snake|\w+Walker|(Top)?Bubble$)/
/** A terminal's pixels are so coarse that Q hides some of whoever stands beside him. */
const ENOUGH = 0.7

const seenIn = (frame, pattern) => frame.filter(it => pattern.test(it.name) && it.seen >= ENOUGH)

/** Films a reckless game. Gives each lost life's cause in text, and both sizes' frames around it. */
async function filmLosses(keys, seed, level) {
    const spectator = await spectate({ seed, level })
    const { screen, stages } = spectator
    await spectator.send(keys)
    const film = []
    spectator.onFrame = () => {
        const isCursing = screen.text.includes("@!#?@!")
        const killer = /(\w)Q <@/.exec(screen.text)?.[1]
        const sights = stages.map(stage => sightsOf(stage, spectator.now, CAST))
        film.push({ isCursing, killer, sights })
    }
    await playRecklessly(spectator, survey(screen), jitter(seed))
    await spectator.send("", 3000, FRAME_MILLIS)
    return film.flatMap(({ isCursing, killer }, start) => {
        if (!isCursing || film[start - 1].isCursing) return []
        const end = film.findIndex((it, i) => i > start && !it.isCursing)
        return stages.map(({ size }, i) => ({
            where: `seed ${seed}, ${size}, ${killer ?? "fall"} at ${start * FRAME_MILLIS} ms`,
            killer,
            before: film.slice(Math.max(0, start - 15), start).map(it => it.sights[i]),
            curse: film.slice(start, end < 0 ? undefined : end).map(it => it.sights[i]),
        }))
    })
}

function assertHitIsSeen({ where, killer, before, curse }) {
    assert.ok(
        before.some(frame => seenIn(frame, LOOKS[killer]).length > 0),
        `${where}: it was not seen coming`,
    )
    // Everyone lands within 240 ms, and the last frame may already be of what follows.
    const still = curse.slice(240 / FRAME_MILLIS + 1, -1)
    assert.ok(still.length >= 10, `${where}: it is over too soon`)
    for (const frame of still) {
        const [[q], [bubble]] = [seenIn(frame, /^QHit/), seenIn(frame, BUBBLE)]
        assert.ok(q?.seen === 1 && bubble?.seen > 0.9, `${where}: Q or his curse is covered`)
        const isBeside = it => it.y === q.y && Math.abs(it.x - q.x) <= q.width
        assert.ok(seenIn(frame, LOOKS[killer]).some(isBeside), `${where}: the killer is not seen`)
    }
}

function assertFallIsSeen({ where, before, curse }) {
    const frames = [...before.slice(-12), ...curse.slice(0, 12)]
    const places = new Set(frames.flatMap(frame => seenIn(frame, Q).map(it => `${it.x} ${it.y}`)))
    assert.ok(places.size >= 4, `${where}: Q is not seen to go`)
    const last = curse.at(-3)
    assert.deepEqual(seenIn(last, Q), [], `${where}: Q is back while he curses`)
    assert.equal(seenIn(last, BUBBLE)[0]?.seen, 1, `${where}: the curse is covered`)
}

for (const [name, keys, level, causes] of [
    ["Q*bert", "g", 1, "C S fall o"],
    ["Arcade", "2g", 1, "C S fall o"],
    ["Arcade for two, with walkers", "2\x1b[Cg", 2, "S U W fall"],
]) {
    test(`${name}: the cause and the hit of each lost life are seen, and there is only one Q`, async () => {
        const seen = new Set()
        for (let seed = 1; seed <= 3 || !causes.split(" ").every(it => seen.has(it)); seed++) {
            assert.ok(seed <= 20, `only ${[...seen]} have cost a life`)
            for (const loss of await filmLosses(keys, seed, level)) {
                seen.add(loss.killer ?? "fall")
                if (loss.killer) assertHitIsSeen(loss)
                else assertFallIsSeen(loss)
                for (const frame of loss.curse)
                    assert.ok(frame.filter(it => Q.test(it.name)).length <= 1, loss.where)
            }
        }
    })
}

/** A game in which Q waits for the first newcomer, and then hops onto its cube. */
async function meetNewcomer(keys) {
    const spectator = await spectate()
    await spectator.send(keys)
    const squares = survey(spectator.screen)
    const newcomer = () => look(spectator.screen, squares).enemies[0]
    while (!newcomer()) await spectator.advance(1)
    const [sight] = sightsOf(spectator.stages[1], spectator.now, LOOKS[newcomer().who])
    const [q] = sightsOf(spectator.stages[1], spectator.now, Q)
    await spectator.send("sd"[newcomer().place], 20)
    return { spectator, sight, q }
}

test("Q*bert's newcomer is deadly at once, and so starts in plain sight over its cube", async () => {
    const { spectator, sight, q } = await meetNewcomer("g")
    assert.ok(sight.seen > 0.8 && sight.y >= q.y)
    assert.equal(spectator.panel.lives, 3)
})

test("Arcade's newcomer is deadly only once it has landed, and there is time to get away", async () => {
    const stays = (await meetNewcomer("2g")).spectator
    await stays.advance(340)
    assert.equal(stays.panel.lives, 4)
    await stays.advance(60)
    assert.equal(stays.panel.lives, 3)

    const flees = (await meetNewcomer("2g")).spectator
    await flees.send("s", 500)
    assert.equal(flees.panel.lives, 4)
})

test("a lured snake is in sight until it has jumped off the edge, and its points pop up there", async () => {
    let lures = 0
    for (let seed = 1; lures < 6; seed++) {
        const spectator = await spectate({ seed })
        await spectator.send("2g")
        const squares = survey(spectator.screen)
        const see = () => look(spectator.screen, squares)
        const isNear = it => it.who === "S" && hopsBetween(it, see().q) <= 2
        for (const key of "ssss") await spectator.send(key, 310)
        while (!see().cursing && !see().enemies.some(isNear)) await spectator.advance(20)
        if (see().cursing) continue
        lures++
        const sight = pattern => sightsOf(spectator.stages[1], spectator.now, pattern)[0]
        const edge = sight(Q)
        spectator.type("a")
        while (sight(LOOKS.S).x > edge.x - 24) {
            assert.ok(sight(LOOKS.S).seen >= 0.2, `seed ${seed}`)
            await spectator.advance(20)
        }
        assert.equal(sight(/^Digits500/).x, edge.x)
    }
})

test("the shooter: the player and the killer stay in sight, with the reason in words", async () => {
    for (let seed = 1; seed <= 12; seed++) {
        const spectator = await spectate({ seed, level: 1 + (seed % 4) })
        const random = jitter(seed)
        await spectator.send("3g", 500)
        await spectator.send(solution(spectator.screen).slice(0, seed % 5), 500)
        while (spectator.panel.rgb !== "purple")
            await spectator.send("wasdi"[Math.floor(5 * random())], 100)
        for (const millis of [150, 3000]) {
            await spectator.advance(millis)
            for (const stage of spectator.stages) {
                const sights = sightsOf(stage, spectator.now, /^(Killer|HeroCaught)/)
                assert.deepEqual(
                    sights.map(it => it.seen),
                    [1, 1],
                    `seed ${seed}, ${stage.size}`,
                )
                assert.ok(textsOn(stage).some(it => it.text.includes("enemy got next to you")))
            }
        }
    }
})
