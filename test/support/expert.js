// The player with the manual. It knows the printed text, and nothing of the firmware's tables.

const letterOf = colour => colour[0].toUpperCase()

export class Expert {
    constructor(manual) {
        this.manual = manual
        this.passwords = this.#section("Password").match(/\b[A-Z]{5}\b/g)
    }

    #section(title) {
        return new RegExp(`^${title}\\n-+\\n([^]*?)(?=^\\w+\\n-+\\n|$(?![^]))`, "m").exec(
            this.manual,
        )[1]
    }

    #steps(title, label) {
        return new RegExp(`^${label}:\\n((?:  .*\\n)+)`, "m")
            .exec(this.#section(title))[1]
            .trim()
            .split(/\n +/)
    }

    /** The number of the wire to cut, from the colours' letters. */
    wire(colours, serial) {
        const count = colour => colours.filter(letter => letter === letterOf(colour)).length
        const tests = [
            [/no wire is (\w+)/, colour => count(colour) === 0],
            [/exactly one wire is (\w+)/, colour => count(colour) === 1],
            [/two or more wires are (\w+)/, colour => count(colour) >= 2],
            [/If the last wire is (\w+)/, colour => colours.at(-1) === letterOf(colour)],
            [/serial number is (odd)/, () => serial.at(-1) % 2 === 1],
            [/(Otherwise)/, () => true],
        ]
        const rule = this.#steps("Wires", `${colours.length} wires`).find(step =>
            tests.some(([pattern, holds]) => pattern.test(step) && holds(pattern.exec(step)[1])),
        )
        const [, number, end, colour] = /cut (?:wire (\d)|the (first|last) (\w+) wire)/.exec(rule)
        return Number(
            number ?? 1 + colours[end === "first" ? "indexOf" : "lastIndexOf"](letterOf(colour)),
        )
    }

    /** The letter of the colour that answers a flash. */
    simon(flash, serial, strikes) {
        const [head, ...rows] = this.#section("Simon")
            .match(/^ {2}.*/gm)
            .map(line => line.trim().split(/ {2,}/))
        const vowel = /[AEIOU]/.test(serial) ? "vowel" : "no vowel"
        const row = rows.find(
            ([kind, count]) =>
                kind === vowel &&
                (count.endsWith("+") ? strikes >= parseInt(count) : strikes === Number(count)),
        )
        return letterOf(
            row[head.findIndex(title => title.endsWith("flash") && letterOf(title) === flash)],
        )
    }

    /** The position to press. `pressed` has the position and the label of each earlier stage. */
    memory(display, labels, pressed) {
        const rule = this.#steps("Memory", `Stage ${pressed.length + 1}`).find(step =>
            step.startsWith(`Display ${display}:`),
        )
        const [, earlier, kind, number] = /press (the )?(position|label)\D*(\d)/.exec(rule)
        const value = earlier ? pressed[number - 1][kind] : Number(number)
        return kind === "position" ? value : labels.indexOf(value) + 1
    }

    /** The words that these wheels can make. */
    words(wheels) {
        return this.passwords.filter(word =>
            [...word].every((letter, i) => wheels[i].includes(letter)),
        )
    }

    /** The frequency for some letters in dots and dashes. */
    frequency(codes) {
        const section = this.#section("Morse")
        const alphabet = [...section.matchAll(/\b([A-Z]) ([.-]+)/g)]
        const word = codes.map(code => alphabet.find(([, , it]) => it === code)[1]).join("")
        return new RegExp(`${word} (\\d+) kHz`).exec(section)[1]
    }
}
