// In pictures of both sizes, no text leaves the stage, or overlaps another or a sprite.
import assert from "node:assert/strict"
import { test } from "node:test"
import { PadButton } from "../../src/cabinet/protocol.ts"
import { Mode } from "../../src/shell/mode.ts"
import { GLYPH_WIDTH } from "../../src/stage/layout.ts"
import { jitter } from "../bench/figures.js"
import { AGAIN } from "../support/cabinet.js"
import { survey } from "../support/qbert.js"
import { solution } from "../support/shooter.js"
import { areaOfStage, isInside, picturesOn, pixelsOf, textsOn, touch } from "../support/sights.js"
import { playRecklessly, spectate } from "../support/spectator.js"

/** What is meant to have text on it. */
const BACKDROPS = /^(MenuBar|ScoreBar|Wall)/
/** A sprite may fly past a text, as a ball does that drops from the sky. No move lasts this long. */
const PASSING_MILLIS = 700

function overlapsAt(stage, texts, now) {
    return picturesOn(stage, now).flatMap(picture => {
        if (BACKDROPS.test(picture.name)) return []
        const isOver = text =>
            touch(text, picture) && pixelsOf(picture).some(it => isInside(it, text))
        return texts.filter(isOver).map(({ text }) => `"${text}" is over ${picture.name}`)
    })
}

function faultsOf(stage, now) {
    const texts = textsOn(stage)
    const area = areaOfStage(stage)
    // The page has no margin round the stage, so its letters keep off the sides.
    const margin = stage.size === "large" ? 2 : 0
    const isOff = ({ left, top, width, height }) =>
        left < margin || left + width > area.width - margin || top < 0 || top + height > area.height
    // Two texts that are nearer than a blank read as one.
    const gap = stage.size === "large" ? GLYPH_WIDTH : 0
    const crowds = (a, b) => touch({ ...a, left: a.left - gap, width: a.width + 2 * gap }, b)
    const isStill = picture => picture.includes("Digits")
    return [
        ...texts.filter(isOff).map(({ text }) => `"${text}" leaves the stage`),
        ...texts.flatMap((a, i) =>
            texts
                .slice(i + 1)
                .flatMap(b => (crowds(a, b) ? `"${a.text}" is over "${b.text}"` : [])),
        ),
        ...overlapsAt(stage, texts, now).filter(isStill),
        ...overlapsAt(stage, texts, now + PASSING_MILLIS),
    ]
}

/** A spectator that notes each fault, and each mode in which it has looked. */
async function inspect(options) {
    const spectator = await spectate({ onTone() {}, ...options })
    const [faults, modes] = [new Set(), new Set()]
    let before = ""
    spectator.onFrame = () => {
        // A screen that is drawn in several steps is judged once its texts stand still.
        const texts = spectator.stages[0].texts.join("\n")
        const isSettled = texts === before
        before = texts
        if (!isSettled) return
        modes.add(Mode[spectator.mode])
        for (const stage of spectator.stages)
            for (const fault of faultsOf(stage, spectator.now))
                faults.add(`${stage.size}: ${fault}`)
    }
    return Object.assign(spectator, {
        async press(...keys) {
            for (const key of keys) await spectator.send(key, AGAIN + 150, 100)
        },
        assertClean(...wantedModes) {
            assert.deepEqual([...faults], [])
            for (const mode of wantedModes) assert.ok(modes.has(mode), `${mode} was never seen`)
        },
    })
}

/** From GAME OVER, through signing, back to the title. */
async function signOff(spectator) {
    await spectator.send("", 1500, 100)
    await spectator.press("\r", "www", "\r", "mmm", "\r", "\x1b[C", "\x1b[C", "m")
}

test("the title, the demo and its rest", async () => {
    const spectator = await inspect()
    await spectator.press(..."1234", ...Array(12).fill("\x1b[B"), "1")
    await spectator.send("", 60_000, 100)
    await spectator.send("", 160_000, 2000)
    spectator.assertClean("Title", "Demo", "Resting")
})

for (const [name, keys, level] of [
    ["Q*bert", "g", 1],
    ["Arcade", "2g", 1],
    ["Arcade for two, with seven discs", "2\x1b[Cg", 5],
]) {
    test(`${name}, paused at any moment, and its end`, async () => {
        for (let seed = 1; seed <= 3; seed++) {
            const spectator = await inspect({ seed, level })
            const random = jitter(seed)
            const asks = keys === "g" ? [] : ["m", "n"]
            await spectator.send(keys)
            await playRecklessly(spectator, survey(spectator.screen), random, async () => {
                if (random() > 0.02) return
                for (const key of ["p", "p", ...asks])
                    if (spectator.panel.rgb !== "purple") await spectator.press(key)
            })
            await signOff(spectator)
            spectator.assertClean("Playing", "Paused", "Over", ...(level === 1 ? ["Signing"] : []))
        }
    })
}

/** In text, Q wipes whatever he passes over. */
const legendOf = ({ text }) => text.match(/\S+( \S)? (\w+ ball|snake|you|disc|walkers|imps)/g)

test("Q on every cube of the edges, on every disc, and cursing", async () => {
    for (const [down, off] of ["sa", "dw"]) {
        // The last of these goes off the bottom.
        for (let hops = 0; hops < 8; hops++) {
            const spectator = await inspect({ seed: hops, level: hops % 2 === 0 ? 5 : 4 })
            await spectator.send("2g")
            const legend = legendOf(spectator.screen)
            for (let i = 0; i < Math.min(hops, 6); i++) await spectator.send(down, 270)
            await spectator.send(hops < 7 ? off : down, 100)
            // The footer and the banner are there in each frame of the ride or the fall.
            for (let frame = 0; frame < 8; frame++) {
                await spectator.send("x", 200, 100)
                await spectator.press("m")
                spectator.type("n")
            }
            spectator.assertClean("Asking")
            assert.deepEqual(legendOf(spectator.screen), legend)
        }
    }
})

test("Q keeps his head on the stage through a ride on a disc, and the hop off it", async () => {
    const spectator = await spectate({ seed: 7 })
    await spectator.send("2g", 500)
    await spectator.send("s", 500)
    for (let i = 0; i < 4; i++) await spectator.send(i < 3 ? "s" : "", 320)
    const tops = spectator.stages.map(() => [])
    let hasRidden = false
    spectator.onFrame = () => {
        spectator.stages.forEach((stage, size) => {
            const pictures = picturesOn(stage, spectator.now)
            const q = pictures.find(it => /^Q(Up|Down)/.test(it.name))
            const isUnderQ = it => it.name.startsWith("Disc") && it.x === q.x && it.y === q.y
            hasRidden ||= pictures.some(isUnderQ)
            tops[size].push(q.top)
        })
    }
    await spectator.send("a", 2600, 20)
    assert.ok(hasRidden)
    for (const seen of tops) assert.ok(Math.min(...seen) >= 0, `his top is at ${seen}`)
})

test("the shooter, from its hint to its win and its loss", async () => {
    for (const level of [1, 10]) {
        const spectator = await inspect({ level })
        await spectator.press("3g", "p", "p", "m", "n")
        for (const key of solution(spectator.screen)) await spectator.send(key, 200, 100)
        await spectator.press("\r", "i".repeat(60))
        await signOff(spectator)
        spectator.assertClean("Playing", "Paused", "Asking", "Over")
    }
})

test("the hints of each kind of stick", async () => {
    const { A, B, Menu, Down, HasFourButtons, IsDiagonal, IsCorners, IsColumn } = PadButton
    for (const facts of [0, HasFourButtons, HasFourButtons | IsColumn, IsDiagonal, IsCorners]) {
        for (const game of "123") {
            const spectator = await inspect()
            const tap = async button => {
                spectator.pad(facts | button)
                await spectator.send("", 100)
                spectator.pad(facts)
                await spectator.press("")
            }
            await spectator.press(game)
            for (const button of [A, Down, Menu, B, B]) await tap(button)
            spectator.assertClean("Playing")
        }
    }
})
