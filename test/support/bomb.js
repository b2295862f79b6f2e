// The bomb on a terminal.
const NAMES = ["Wires", "Simon", "Memory", "Password", "Morse", "Capacitor"]
export const KEYS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", enter: "\r" }

/** The same answer again at once would be taken for a double. */
const isAnswer = (module, button) =>
    module !== "Capacitor" && (button === "enter" || Number.isInteger(button))

export function readBomb({ text }) {
    const first = pattern => pattern.exec(text)?.[1]
    return {
        get wires() {
            return [...text.matchAll(/\d ([A-Z]) o=/g)].map(match => match[1])
        },
        get solved() {
            return NAMES.filter(name => new RegExp(`${name} +DONE`).test(text))
        },
        get labels() {
            return [...text.matchAll(/\[(\d)\]/g)].map(match => Number(match[1]))
        },
        focus: first(/> ([A-Z][a-z]+)/),
        serial: first(/SERIAL (\w+)/),
        strikes: Number(first(/STRIKES (\d)/)),
        simon: first(/\( {3}([A-Z]) {3}\)/),
        display: first(/display (\d)/),
        stage: Number(first(/stage (\d)\/5(?! +pressed)/)),
        password: first(/\| ((?:[A-Z] {1,2}){5})\|/)?.replaceAll(" ", ""),
        morse: text.includes("( ##### )"),
        frequency: first(/(\d+) kHz/),
        charge: first(/(\d+)%/) / 100,
    }
}

/** Eyes on a simulator's screen, and hands on its keyboard. */
export function onScreen(board) {
    let seen = {}
    const hands = {
        see() {
            if (seen.text !== board.screen.text)
                seen = { text: board.screen.text, bomb: readBomb(board.screen) }
            return seen.bomb
        },
        wait: millis => board.advance(millis),
        async press(module, button) {
            for (let i = 0; i < NAMES.length && hands.see().focus !== module; i++)
                await board.send("\t", 60)
            await board.send(KEYS[button] ?? `${button}`, isAnswer(module, button) ? 310 : 60)
        },
        async hold() {
            await hands.press("Capacitor", "enter")
            await board.advance(800)
        },
    }
    return hands
}
