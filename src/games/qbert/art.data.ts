import { fields, pictures, scenes } from "#pack"
import { Device } from "../../input/device"
import large from "./large.art"
import { Kind } from "./pyramid"
import { PLACE, ROW } from "./pyramid.data"
import small from "./small.art"

export const Picture = pictures(small, large)

/** By `Kind`: facing right, and then facing left. */
export const ENEMY_PICTURES = Uint8Array.from(
    Object.values({
        [Kind.Nobody]: [0, 0],
        [Kind.GreenBall]: [Picture.GreenBall, Picture.GreenBall],
        [Kind.FirstImp]: [Picture.Imp, Picture.ImpLeft],
        [Kind.SecondImp]: [Picture.CoolImp, Picture.CoolImpLeft],
        [Kind.Ball]: [Picture.Ball, Picture.Ball],
        [Kind.LeftWalker]: [Picture.LeftWalker, Picture.LeftWalker],
        [Kind.RightWalker]: [Picture.RightWalker, Picture.RightWalker],
        [Kind.SnakeBall]: [Picture.SnakeBall, Picture.SnakeBall],
        [Kind.Snake]: [Picture.Snake, Picture.SnakeLeft],
    }).flat(),
)

/** The points that have a picture, from `Points10` on, in steps that make each a byte. */
export const PRIZE_STEP = 5
export const PRIZES = Uint8Array.from([10, 15, 25, 100, 300, 500], points => points / PRIZE_STEP)

export const Field = fields(
    "Score",
    "ScoreLabel",
    "Best",
    "Lives",
    "Level",
    "Clock",
    "Target",
    "Notice",
    "Hint1",
    "Hint2",
    "Hint3",
    "Hint4",
)

export const HINTED_WAYS = ["up-left", "up-right", "down-left", "down-right"]
/** By `Device`, the keys of those ways, if they need a hint. The font shows the signs as triangles. */
export const HINT_KEYS = Object.values({
    [Device.Keyboard]: "awsd",
    [Device.Touch]: "    ",
    [Device.Stick]: "<^`>",
    [Device.DiagonalStick]: "    ",
    [Device.FourButtons]: "<^`>",
    [Device.Corners]: "AXBY",
    [Device.Column]: "<^`>",
} satisfies Record<Device, string>).join("")

/** A fresh top, one that is halfway and the target, each brighter than the last; then the two sides. */
// prettier-ignore
const PALETTES = [
    [0x005fd7, 0x5fd7ff, 0xffff5f, 0x00af87, 0x005f5f],
    [0x005f87, 0x87afaf, 0xffffff, 0xaf875f, 0x5f3818],
    [0x0000d7, 0x00afff, 0xafffd7, 0x5f87af, 0x283860],
    [0x870000, 0xd7af87, 0xffffaf, 0x5f8787, 0x284848],
    [0x005f5f, 0x5fafaf, 0xd7ffff, 0x8787af, 0x5f5f87],
    [0x5f0087, 0x5fafff, 0xd7ff87, 0x0087af, 0x00305f],
]
export const PALETTE_COUNT = PALETTES.length

/** A column is half a cube wide, and the top cube is in the middle one. Discs are in the outermost. */
export const COLUMNS = 15
export const MIDDLE = 7
export const GRID_X = ROW.map((row, cube) => MIDDLE + 2 * PLACE[cube] - row)
export const TARGET_CELL = 2 * COLUMNS + 1

/** A smaller pyramid stands lower by half a row for each row that it lacks. */
function pyramidScene(lowerBy: number): Parameters<typeof scenes>[0][string] {
    return {
        columns: COLUMNS,
        rows: 7,
        tiles: [Picture.Fresh, Picture.Swatch, Picture.Life],
        fields: Field,
        palettes: PALETTES,
        small: {
            origin: [5, 5 + 2 * lowerBy],
            cell: [5, 6],
            lift: 4,
            ceiling: 5,
            fields: {
                ScoreLabel: { at: [1, 0], colour: "c" },
                Score: { at: [7, 0] },
                Best: { at: [1, 1], colour: "c" },
                Lives: { at: [7, 3 + lowerBy], colour: "o" },
                Level: { at: [1, 5 + lowerBy], colour: "g" },
                Clock: { at: [1, 6 + lowerBy], colour: "m" },
                Target: { at: [1, 8 + lowerBy] },
                Hint1: { at: [15, 0] },
                Hint2: { at: [52, 0] },
                Hint3: { at: [15, 1] },
                Hint4: { at: [52, 1] },
                Notice: { at: [72, 0], colour: "y", centred: true, big: true },
                Banner: { at: [72, 0], colour: "y", centred: true, big: true },
                Keys: { at: [65, 2], colour: "c", width: 15 },
            },
        },
        large: {
            origin: [8, 52 + 8 * lowerBy],
            cell: [16, 24],
            lift: 14,
            fields: {
                ScoreLabel: { at: [4, 8], colour: "c" },
                Score: { at: [4, 18], big: true },
                Best: { at: [4, 36], colour: "c" },
                Lives: { at: [17, 48 + 8 * lowerBy], colour: "o" },
                Level: { at: [4, 60 + 8 * lowerBy], colour: "g" },
                Clock: { at: [4, 69 + 8 * lowerBy], colour: "m" },
                Target: { at: [6, 83 + 8 * lowerBy] },
                Hint1: { at: [165, 21] },
                Hint2: { at: [165, 30] },
                Hint3: { at: [165, 39] },
                Hint4: { at: [165, 48] },
                Notice: { at: [120, 1], colour: "y", centred: true, big: true },
                Banner: { at: [120, 1], colour: "y", centred: true, big: true },
            },
        },
    }
}

export const Scene = scenes({ Classic: pyramidScene(1), Arcade: pyramidScene(0) })
