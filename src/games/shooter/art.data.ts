import { fields, pictures, scenes } from "#pack"
import { Device } from "../../input/device"
import { HEIGHT, Tile, WIDTH } from "./field"
import large from "./large.art"
import small from "./small.art"

export const Picture = pictures(small, large)

/** By `Tile`. The player is a sprite. */
export const TILE_PICTURES = Uint8Array.from(
    Object.values({
        [Tile.Floor]: 0,
        [Tile.LevelTrace]: Picture.LevelTracer,
        [Tile.UprightTrace]: Picture.UprightTracer,
        [Tile.Hit]: Picture.Hit,
        [Tile.Wall]: Picture.Wall,
        [Tile.Enemy]: Picture.Creature,
        [Tile.Player]: 0,
        [Tile.Killer]: Picture.Killer,
    }),
)

export const Field = fields("ScoreLabel", "Score", "Best", "Level", "Turns", "Message")

/** By `Device`. */
export const HINTS = Object.values({
    [Device.Keyboard]: "wasd step, ijkl fire, red is deadly",
    [Device.Touch]: "left pad steps, right pad fires",
    [Device.Stick]: "hold A and push to fire",
    [Device.DiagonalStick]: "hold A and push to fire",
    [Device.FourButtons]: "A B X Y fire, red is deadly",
    [Device.Corners]: "a corner steps, both of a side fire",
    [Device.Column]: "A B X Y fire, red is deadly",
} satisfies Record<Device, string>)

/** The colours of the walls' faces and their joints, for each level in turn. 1 to 3 are for the danger marks. */
const WALLS = [
    [0x4060b0, 0x203060],
    [0x308878, 0x184040],
    [0x886048, 0x403020],
    [0x686880, 0x303040],
]
export const PALETTE_COUNT = WALLS.length

export const Scene = scenes({
    Maze: {
        columns: WIDTH,
        rows: HEIGHT,
        tiles: [Picture.Wall],
        fields: Field,
        palettes: WALLS.map(wall => [0x701828, 0x701828, 0x701828, ...wall]),
        small: {
            origin: [0, 2],
            cell: [4, 3],
            fields: {
                ScoreLabel: { at: [1, 0], colour: "c" },
                Score: { at: [7, 0] },
                Best: { at: [15, 0], colour: "c" },
                Level: { at: [52, 0], colour: "g" },
                Turns: { at: [63, 0], colour: "m" },
                Message: { at: [40, 1], centred: true, big: true },
            },
        },
        large: {
            origin: [0, 29],
            cell: [12, 12],
            fields: {
                ScoreLabel: { at: [4, 1], colour: "c" },
                Score: { at: [4, 10] },
                Best: { at: [4, 20], colour: "c" },
                Level: { at: [78, 20], colour: "g" },
                Turns: { at: [142, 20], colour: "m" },
                Message: { at: [120, 212], centred: true },
            },
        },
    },
})
