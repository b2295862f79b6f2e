import { Mode } from "../../src/cabinet/mode"
import type { CabinetState } from "../link/client"
import { create } from "./dom"

/** What a button shows, what it types, and its name if that needs saying. */
type PadKey = [label: string, keys: string, name?: string]
/** Buttons in a grid of so many columns. */
type Group = [columns: number, keys: PadKey[]]

const [UP, DOWN, RIGHT, LEFT] = [..."ABCD"].map(letter => `\x1b[${letter}`)
const ENTER: PadKey = ["Enter", "\r"]
const ARROWS: PadKey[] = [
    ["←", LEFT, "left"],
    ["↑", UP, "up"],
    ["↓", DOWN, "down"],
    ["→", RIGHT, "right"],
]
const GAMES: Group = [
    2,
    [
        ["Q*bert", "1"],
        ["Arcade", "2"],
        ["Shooter", "3"],
        ["Bomb", "4"],
    ],
]
const HOPS: Group = [
    2,
    [
        ["↖", "a", "hop up-left"],
        ["↗", "w", "hop up-right"],
        ["↙", "s", "hop down-left"],
        ["↘", "d", "hop down-right"],
    ],
]
const LEAVE: PadKey[] = [
    ["New game", "g"],
    ["Title", "m"],
]
export const BOMB = 3

function cross(verb: string, keys: string): Group {
    return [4, ARROWS.map(([arrow, , name], i) => [`${verb} ${arrow}`, keys[i], `${verb} ${name}`])]
}

/** By game. */
const PLAYING: Group[][] = [
    [HOPS],
    [HOPS],
    [cross("step", "awsd"), cross("fire", "jikl"), [1, [["Next level", "\r"]]]],
    // The box has the bomb's controls.
    [],
]

function groupsFor({ mode, game }: CabinetState): Group[] {
    if (mode === Mode.Playing) return [...PLAYING[game], [3, [...LEAVE, ["Sound", "n"]]]]
    if (mode === Mode.Paused) return [[1, [["Play on", "p"]]]]
    if (mode === Mode.Over)
        return [
            [1, [["High scores", "\r"]]],
            [2, LEAVE],
        ]
    if (mode === Mode.Scores) return [[2, LEAVE]]
    if (mode === Mode.Signing) {
        return [
            [7, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map(letter => [letter, letter])],
            [2, [["Delete", "\b"], ENTER]],
        ]
    }
    const setUp: Group[] = game === BOMB ? [[4, ARROWS]] : []
    return [
        GAMES,
        ...setUp,
        [1, [["Start", "g"]]],
        [
            3,
            [
                ["Scores", "h"],
                ["Theme", "t"],
                ["Sound", "n"],
            ],
        ],
    ]
}

/** Returns what fills `pad` with the buttons that the cabinet has a use for now. */
export function fitPad(
    pad: HTMLElement,
    type: (keys: string) => void,
): (state: CabinetState) => void {
    let shown = ""
    const button = ([label, keys, name]: PadKey): HTMLElement =>
        create<HTMLButtonElement>(
            "button",
            {
                ariaLabel: name ?? label,
                className: label.length === 1 ? "symbol" : keys === "g" ? "go" : "",
                // A finger counts as it lands. A click with no pointer comes from the keyboard.
                onpointerdown: ({ button }) => button === 0 && type(keys),
                onclick: ({ detail }) => detail === 0 && type(keys),
            },
            label,
        )
    return state => {
        const groups = groupsFor(state)
        if (JSON.stringify(groups) === shown) return
        shown = JSON.stringify(groups)
        pad.replaceChildren(
            ...groups.map(([columns, keys]) => {
                const group = create("div", {}, ...keys.map(button))
                group.style.gridTemplateColumns = `repeat(${columns}, 1fr)`
                return group
            }),
        )
    }
}
