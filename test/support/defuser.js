// The player with the bomb, who asks the expert. `hands` is the screen and keyboard, or the box.
import assert from "node:assert/strict"

const WATCH_MILLIS = 50

/** Watches a lamp from one long pause to the next. Gives each flash, and the gap after it. */
async function watch(hands, lamp, pause) {
    const flashes = []
    let dark = 0
    let started = false
    for (let waited = 0; waited < 60_000; waited += WATCH_MILLIS) {
        const lit = lamp()
        if (lit && dark >= pause) started = true
        if (lit && started && dark > 0) flashes.push({ lit, millis: 0, gap: 0 })
        if (started) flashes.at(-1)[lit ? "millis" : "gap"] += WATCH_MILLIS
        dark = lit ? 0 : dark + WATCH_MILLIS
        if (started && dark >= pause) return flashes
        await hands.wait(WATCH_MILLIS)
    }
    return assert.fail("the lamp never finished")
}

async function inspectWheels(hands) {
    const wheels = []
    for (let wheel = 0; wheel < 5; wheel++) {
        wheels.push([])
        for (let turn = 0; turn < 6; turn++) {
            wheels[wheel].push(hands.see().password[wheel])
            await hands.press("Password", "down")
        }
        await hands.press("Password", "right")
    }
    return wheels
}

/** Each solves one module, after one wrong move if `blunder` is given, which it then calls. */
export const SOLVERS = {
    async Wires(hands, expert, blunder) {
        const { wires, serial } = hands.see()
        const wire = expert.wire(wires, serial)
        if (blunder) await blunder(await hands.press("Wires", (wire % wires.length) + 1))
        await hands.press("Wires", wire)
    },

    async Simon(hands, expert, blunder) {
        while (!hands.see().solved.includes("Simon")) {
            const flashes = await watch(hands, () => hands.see().simon, 600)
            const button = ({ lit }) =>
                "RBGY".indexOf(expert.simon(lit, hands.see().serial, hands.see().strikes)) + 1
            if (blunder && flashes.length === 2) {
                await hands.press("Simon", button(flashes[0]))
                await blunder(await hands.press("Simon", (button(flashes[1]) % 4) + 1))
            }
            for (const flash of flashes) await hands.press("Simon", button(flash))
        }
    },

    async Memory(hands, expert, blunder) {
        let pressed = []
        while (pressed.length < 5) {
            const { display, labels, stage } = hands.see()
            assert.equal(stage, pressed.length + 1)
            const position = expert.memory(display, labels, pressed)
            if (blunder && stage === 3) {
                await blunder(await hands.press("Memory", (position % 4) + 1))
                ;[blunder, pressed] = [undefined, []]
                continue
            }
            pressed.push({ position, label: labels[position - 1] })
            await hands.press("Memory", position)
        }
    },

    async Password(hands, expert, blunder) {
        const wheels = await inspectWheels(hands)
        assert.deepEqual(
            wheels.map(wheel => new Set(wheel).size),
            [6, 6, 6, 6, 6],
        )
        const [word, ...others] = expert.words(wheels)
        assert.deepEqual(others, [])
        for (let wheel = 4; wheel >= 0; wheel--) {
            await hands.press("Password", "left")
            while (hands.see().password[wheel] !== word[wheel]) await hands.press("Password", "up")
        }
        if (blunder) {
            await hands.press("Password", "up")
            await blunder(await hands.press("Password", "enter"))
            await hands.press("Password", "down")
        }
        await hands.press("Password", "enter")
    },

    async Morse(hands, expert, blunder) {
        const flashes = await watch(hands, () => hands.see().morse, 1600)
        const signal = flashes.map(
            ({ millis, gap }) => (millis > 500 ? "-" : ".") + (gap > 600 ? " " : ""),
        )
        const frequency = expert.frequency(signal.join("").trim().split(" "))
        if (blunder) {
            if (hands.see().frequency === frequency) await hands.press("Morse", "right")
            await blunder(await hands.press("Morse", "enter"))
        }
        while (hands.see().frequency !== frequency) {
            await hands.press("Morse", hands.see().frequency < frequency ? "right" : "left")
        }
        await hands.press("Morse", "enter")
    },
}

export async function defuse(hands, expert) {
    for (const solve of Object.values(SOLVERS)) {
        while (hands.see().charge > 0.15) await hands.hold()
        await solve(hands, expert)
    }
}
