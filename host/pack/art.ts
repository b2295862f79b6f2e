// Collects every game's pictures and scenes. They are numbered through the whole firmware.
import { ShellField } from "../../src/stage/stage"
import type { FieldPlace, Layout, Picture, SceneArt, Size } from "../catalogue"
import { asEnum, DataError, enumOf } from "./emit"
import { COLOUR_LETTERS, FIXED_COLOURS, readSheet } from "./sheet"

interface PlaceSpec {
    at: [number, number]
    /** One of the art's colour letters. White by default. */
    colour?: string
    centred?: boolean
    big?: boolean
    boxed?: boolean
    width?: number
}

interface LayoutSpec {
    origin: [number, number]
    cell: [number, number]
    lift?: number
    /** By name. The shell's `Banner` and `Keys` have usual places, which a scene may change. */
    fields: Record<string, PlaceSpec>
}

interface SceneSpec extends Record<Size, LayoutSpec> {
    columns: number
    rows: number
    /** The pictures that are used as tiles. */
    tiles: number[]
    fields: Record<string, number>
    /** The colours 1 to 5 of each palette. */
    palettes: number[][]
}

const MOST_PICTURES = 256
const EMPTY = { rows: [], anchor: [0, 0] as [number, number] }

export const allPictures: Picture[] = [
    { name: "", frames: 1, moving: 0, small: EMPTY, large: EMPTY },
]
export const allScenes: (SceneArt & { tiles: number[] })[] = []

const SHELL_PLACES: Record<Size, Record<string, PlaceSpec>> = {
    small: {
        Banner: { at: [40, 11], colour: "y", centred: true, boxed: true },
        Keys: { at: [40, 23], colour: "c", centred: true, width: 79 },
    },
    large: {
        Banner: { at: [120, 108], colour: "y", centred: true, boxed: true, big: true },
        Keys: { at: [120, 222], colour: "c", centred: true },
        MoreKeys: { at: [120, 231], colour: "c", centred: true },
    },
}

/** Reads a game's two .art files, which must have the same pictures, and returns their enum. */
export function pictures(smallText: string, largeText: string): Record<string, number> {
    const [small, large] = [readSheet(smallText, "small"), readSheet(largeText, "large")]
    const numbers: Record<string, number> = {}
    let next = allPictures.length
    for (const name of new Set([...small.keys(), ...large.keys()])) {
        const frames = small.get(name)?.frames.length
        if (frames === undefined || frames !== large.get(name)?.frames.length)
            throw new DataError(`${name} needs a small and a large picture, with as many frames.`)
        numbers[name] = next
        next += frames
    }
    if (next > MOST_PICTURES) throw new DataError(`The games have over ${MOST_PICTURES} pictures.`)
    for (const [name, { frames, moving = name }] of small) {
        if (!(moving in numbers))
            throw new DataError(`${name} moves as ${moving}, which is no picture.`)
        frames.forEach((frame, i) =>
            allPictures.push({
                name,
                frames: i === 0 ? frames.length : 1,
                moving: numbers[moving],
                small: frame,
                large: large.get(name)?.frames[i] ?? EMPTY,
            }),
        )
    }
    return asEnum(numbers)
}

/** Names a scene's own text fields, and returns their enum. */
export function fields<Name extends string>(...names: Name[]): Record<Name, number> {
    return enumOf(names, ShellField.Count)
}

function layoutOf(scene: SceneSpec, size: Size): Layout {
    const { origin, cell, lift = cell[1] >> 1 } = scene[size]
    const { Banner, Keys, MoreKeys } = ShellField
    const numbers: Record<string, number> = { Banner, Keys, MoreKeys, ...scene.fields }
    const places = Object.values(numbers).map((): FieldPlace | null => null)
    for (const [name, spec] of Object.entries({ ...SHELL_PLACES[size], ...scene[size].fields })) {
        const { at, colour = "w", centred = false, big = false, boxed = false, width } = spec
        if (!(name in numbers))
            throw new DataError(`The field ${name} has a place, but is not in fields().`)
        places[numbers[name]] = {
            at,
            colour: COLOUR_LETTERS.indexOf(colour),
            centred,
            big,
            boxed,
            width,
        }
    }
    return { origin, cell, lift, fields: places }
}

/** Lists scenes, and returns their enum. */
export function scenes<Name extends string>(table: Record<Name, SceneSpec>): Record<Name, number> {
    const numbers = enumOf(Object.keys(table) as Name[], allScenes.length)
    for (const scene of Object.values<SceneSpec>(table)) {
        allScenes.push({
            columns: scene.columns,
            rows: scene.rows,
            tiles: scene.tiles,
            palettes: scene.palettes.map(own => [...Object.values(FIXED_COLOURS), ...own]),
            small: layoutOf(scene, "small"),
            large: layoutOf(scene, "large"),
        })
    }
    return numbers
}
