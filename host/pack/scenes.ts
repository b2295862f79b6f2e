// Collects every game's scenes. They are numbered through the whole firmware.
import { z } from "zod"
import { MOST_FIELDS } from "../../src/stage/layout"
import { ShellField } from "../../src/stage/stage"
import {
    type FieldPlace,
    type Layout,
    type SceneArt,
    type Size,
    SIZES,
    STAGE_SIZES,
} from "../catalogue"
import { COLOUR_LETTERS, Palette } from "./colours"
import { enumOf } from "./emit"
import { checked, insist } from "./mistakes"
import { allPictures } from "./pictures"

const upTo = (most: number): z.ZodInt => z.int().min(0).max(most)
const pair = (x: number, y: number): z.ZodTuple<[z.ZodInt, z.ZodInt], null> =>
    z.tuple([upTo(x), upTo(y)])

/** One of the numbers that `pictures` has returned, or 0 for none. */
export const PictureNumber = z
    .int()
    .refine(number => number in allPictures, "must be one of the game's pictures")

const [WIDTH, HEIGHT] = STAGE_SIZES.large

const PlaceSpec = z.strictObject({
    /** Small art counts in the terminal's columns and rows, and large art in pixels. */
    at: pair(WIDTH - 1, HEIGHT - 1),
    /** One of the art's colour letters. */
    colour: z.literal([...COLOUR_LETTERS] as string[]).default("w"),
    centred: z.boolean().default(false),
    big: z.boolean().default(false),
    boxed: z.boolean().default(false),
    width: z.int().min(1).optional(),
})

/** The board's painter keeps a sliding tile's shift in a signed byte. */
const CellSide = z.int().min(1).max(127)
/** It also keeps three bytes for each cell, in one block of at most 2 KB. */
const MOST_CELLS = 640
const UNSEEN = { origin: [0, 0], cell: [1, 1] }

const LayoutSpec = z.strictObject({
    /** The pixel of the first cell, and the step to the next. */
    origin: pair(WIDTH, HEIGHT),
    cell: z.tuple([CellSide, CellSide]),
    /** How high a hop goes. It is half a cell, unless it is given. */
    lift: upTo(HEIGHT).optional(),
    /** By name. The shell's `Banner` and `Keys` have usual places, which a scene may change. */
    fields: z.record(z.string(), PlaceSpec).default({}),
})

const SmallLayoutSpec = LayoutSpec.extend({
    /** A terminal has little headroom, so sprites can be kept from going higher than this pixel. */
    ceiling: upTo(HEIGHT).optional(),
})

const SceneSpec = z.strictObject({
    columns: z.int().min(1).max(WIDTH),
    rows: z.int().min(1).max(HEIGHT),
    /** The pictures that are used as tiles. */
    tiles: z.array(PictureNumber).default([]),
    fields: z.record(z.string(), z.int()).default({}),
    palettes: z.array(Palette).min(1).max(255).prefault([{}]),
    /** A scene has a layout for each size of art that its game has. */
    small: SmallLayoutSpec.optional(),
    large: LayoutSpec.optional(),
})

type Scene = z.output<typeof SceneSpec>

export type PackedScene = SceneArt & { readonly tiles: number[] }

export const allScenes: PackedScene[] = []
/** For each enum that `scenes` has returned, the sizes that all of its scenes are laid out for. */
export const sizesOfScenes = new WeakMap<object, Size[]>()

const SHELL_PLACES: Record<Size, Record<string, z.input<typeof PlaceSpec>>> = {
    small: {
        Banner: { at: [40, 0], colour: "y", centred: true, big: true },
        Keys: { at: [40, 23], colour: "c", centred: true, width: 79 },
    },
    large: {
        Banner: { at: [120, 2], colour: "y", centred: true, big: true },
        Keys: { at: [120, 222], colour: "c", centred: true },
        MoreKeys: { at: [120, 231], colour: "c", centred: true },
    },
}

/** Names a scene's own text fields, and returns their enum. */
export function fields<Name extends string>(...names: Name[]): Record<Name, number> {
    return enumOf(names, ShellField.Count)
}

/** Notes what is wrong with the place of a scene's field. */
function checkPlace(
    field: number | undefined,
    { at }: FieldPlace,
    size: Size,
    path: string[],
): void {
    const [columns, rows] = [STAGE_SIZES.small[0], STAGE_SIZES.small[1] / 2]
    const name = path.at(-1)
    insist(field !== undefined, `${name} has a place, but is not in the scene's fields.`, ...path)
    if (size === "small") {
        const message = `${name} is outside a terminal of ${columns} columns and ${rows} rows.`
        insist(at[0] < columns && at[1] < rows, message, ...path)
    } else {
        const most = MOST_FIELDS - ShellField.Count
        const message = `Large art can only place the first ${most} fields, and ${name} is later.`
        insist((field ?? 0) < MOST_FIELDS, message, ...path)
    }
}

function layoutOf(sceneName: string, scene: Scene, size: Size): Layout {
    const { origin, cell, lift = cell[1] >> 1, fields } = scene[size] ?? LayoutSpec.parse(UNSEEN)
    const { Banner, Keys, MoreKeys } = ShellField
    const numbers: Record<string, number> = { Banner, Keys, MoreKeys, ...scene.fields }
    const places = Object.values(numbers).map((): FieldPlace | null => null)
    for (const [name, spec] of Object.entries({ ...SHELL_PLACES[size], ...fields })) {
        const { colour, ...rest } = PlaceSpec.parse(spec)
        const place = { ...rest, colour: COLOUR_LETTERS.indexOf(colour) }
        checkPlace(numbers[name], place, size, [sceneName, size, "fields", name])
        if (name in numbers) places[numbers[name]] = place
    }
    const ceiling = size === "small" ? scene.small?.ceiling : undefined
    return { origin, cell, lift, ceiling, fields: places }
}

/** Lists scenes, and returns their enum. */
export function scenes<Name extends string>(
    table: Record<Name, z.input<typeof SceneSpec>>,
): Record<Name, number> {
    const numbers = enumOf(Object.keys(table) as Name[], allScenes.length)
    const parsed = checked(z.record(z.string(), SceneSpec), table)
    for (const [name, scene] of Object.entries(parsed ?? {})) {
        const { columns, rows, tiles, palettes } = scene
        const cells = `${name} has ${columns * rows} cells, and a stage has at most ${MOST_CELLS}.`
        insist(columns * rows <= MOST_CELLS, cells, name, "columns")
        insist(
            SIZES.some(size => scene[size]),
            `${name} needs a small or a large layout.`,
            name,
        )
        const [small, large] = [layoutOf(name, scene, "small"), layoutOf(name, scene, "large")]
        allScenes.push({ columns, rows, tiles, palettes, small, large })
    }
    if (parsed)
        sizesOfScenes.set(
            numbers,
            SIZES.filter(size => Object.values(parsed).every(it => it[size])),
        )
    return numbers
}
