// The bomb's manual, put into words from the tables that the firmware plays by.
import * as tables from "../../../src/games/bomb/tables"

/** A paragraph, a numbered list under a label, or a table whose first row is its head. */
export type Block = string | { label: string; steps: string[] } | { rows: string[][] }

export interface Section {
    readonly title: string
    readonly blocks: Block[]
}

export const COLOURS: Record<string, string> = {
    R: "red",
    B: "blue",
    Y: "yellow",
    G: "green",
    W: "white",
}
const words = (text: string): string[] => text.trim().split(" ")
const colourKey = (letters: string): string =>
    [...letters].map(it => `${it} ${COLOURS[it]}`).join(", ")

function inRows(cells: string[], width: number): string[][] {
    return Array.from({ length: Math.ceil(cells.length / width) }, (_, i) =>
        cells.slice(i * width, (i + 1) * width),
    )
}

function wireRule([test, letter, cut]: string): string {
    const colour = COLOURS[letter]
    const conditions: Record<string, string> = {
        "0": `If no wire is ${colour}`,
        "1": `If exactly one wire is ${colour}`,
        "2": `If two or more wires are ${colour}`,
        $: `If the last wire is ${colour}`,
        o: "If the serial number is odd",
        ".": "Otherwise",
    }
    const wires: Record<string, string> = {
        "<": `the first ${colour} wire`,
        ">": `the last ${colour} wire`,
    }
    return `${conditions[test]}, cut ${wires[cut] ?? `wire ${cut}`}.`
}

function memoryRule([kind, number]: string): string {
    const rules: Record<string, string> = {
        p: `position ${number}`,
        l: `label ${number}`,
        P: `the position you pressed in stage ${number}`,
        L: `the label you pressed in stage ${number}`,
    }
    return rules[kind]
}

function simonRows(): string[][] {
    const answers = words(tables.SIMON_ANSWERS).map((row, i) => {
        const strikes = i % tables.SIMON_STRIKE_ROWS
        return [
            i < tables.SIMON_STRIKE_ROWS ? "vowel" : "no vowel",
            strikes === tables.SIMON_STRIKE_ROWS - 1 ? `${strikes}+` : `${strikes}`,
            ...[...row].map(letter => COLOURS[letter]),
        ]
    })
    return [
        ["Serial", "Strikes", ...[...tables.SIMON_COLOURS].map(it => `${COLOURS[it]} flash`)],
        ...answers,
    ]
}

function morseBlocks(): Block[] {
    const stations = inRows(words(tables.STATIONS), 2)
    const letters = [...new Set(stations.flatMap(([word]) => [...word]))].sort()
    return [
        "A lamp spells one word over and over: a short flash is a dot, a long one a dash. A pause ends a letter, and a long pause ends the word. Tune to the word's frequency, then transmit.",
        {
            rows: [
                [],
                ...inRows(
                    letters.map(it => `${it} ${tables.morseCode(it)}`),
                    6,
                ),
            ],
        },
        {
            rows: [
                [],
                ...inRows(
                    stations.map(([word, kHz]) => `${word} ${kHz} kHz`),
                    4,
                ),
            ],
        },
    ]
}

export const TITLE = "Bomb disposal manual"

export const SECTIONS: Section[] = [
    {
        title: "Before you touch anything",
        blocks: [
            "You have the manual and cannot see the bomb. Your partner has the bomb and cannot see the manual. Talk.",
            "Solve Wires, Simon, Memory, Password and Morse, in any order, before the time runs out, and keep the Capacitor from filling. Each mistake is a strike and makes the clock faster. One strike more than is allowed sets the bomb off.",
            `Ask first for the serial number: two letters and two digits. It is odd if its last digit is odd. Its vowels, if any, are among ${[...tables.VOWELS].join(", ")}.`,
        ],
    },
    {
        title: "Wires",
        blocks: [
            `Each wire has a number, and a letter for its colour: ${colourKey(tables.WIRE_COLOURS)}. Follow the first rule that fits. A wire that is already cut still counts.`,
            ...tables.WIRE_RULES.map((rules, i) => ({
                label: `${tables.FEWEST_WIRES + i} wires`,
                steps: words(rules).map(wireRule),
            })),
        ],
    },
    {
        title: "Simon",
        blocks: [
            `Colours flash in a sequence that repeats: ${colourKey(tables.SIMON_COLOURS)}. For each flash, in order, press the colour that the table gives. Each stage adds a flash. A wrong press starts the stage again, and a strike anywhere changes the row.`,
            { rows: simonRows() },
        ],
    },
    {
        title: "Memory",
        blocks: [
            "A display shows a number above four labelled buttons. Positions count from the left. Write down the position and the label of each press. A wrong press goes back to stage 1.",
            ...tables.MEMORY_RULES.map((rules, stage) => ({
                label: `Stage ${stage + 1}`,
                steps: words(rules).map(
                    (rule, i) => `Display ${i + 1}: press ${memoryRule(rule)}.`,
                ),
            })),
        ],
    },
    {
        title: "Password",
        blocks: [
            "Five wheels have six letters each. Exactly one of these words can be made. Turn the wheels to it, then enter it.",
            { rows: [[], ...inRows(words(tables.PASSWORDS), 6)] },
        ],
    },
    { title: "Morse", blocks: morseBlocks() },
    {
        title: "Capacitor",
        blocks: [
            `It cannot be solved. It fills in ${tables.CAPACITOR_SHORTEST} to ${tables.CAPACITOR_LONGEST} seconds, and when full it sets the bomb off. While its button is held it drains ${tables.CAPACITOR_DRAIN} times as fast. On a keyboard, Enter holds it for one second: keep the key down.`,
        ],
    },
    {
        title: "The display of a real box",
        blocks: [
            'Its first line reads like "RbYW   AK47  535" and its second like "quAbh 3>1324 1/5".',
            {
                rows: [
                    ["Part", "Meaning"],
                    ["RbYW", "Wires, from wire 1. A small letter is cut."],
                    ["AK47", "The serial number."],
                    ["535", "Morse: the frequency, in kHz."],
                    ["quAbh", "Password. The capital is the wheel that turns."],
                    ["3>1324", "Memory: the display, then the four labels."],
                    ["1/5", "Memory's stage."],
                ],
            },
        ],
    },
]
