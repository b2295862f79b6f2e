import { fields, pictures, scenes } from "#pack"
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

export const Field = fields("Score", "Best", "Level", "Turns", "Message", "Hint")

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
                Score: { at: [1, 0], colour: "y" },
                Best: { at: [17, 0], colour: "c" },
                Level: { at: [33, 0], colour: "g" },
                Turns: { at: [47, 0], colour: "m" },
                Hint: { at: [40, 1], centred: true },
                Message: { at: [40, 16], colour: "y", centred: true, boxed: true },
            },
        },
        large: {
            origin: [0, 26],
            cell: [12, 12],
            fields: {
                Score: { at: [4, 4], colour: "y" },
                Best: { at: [136, 4], colour: "c" },
                Level: { at: [4, 14], colour: "g" },
                Turns: { at: [136, 14], colour: "m" },
                Hint: { at: [120, 210], centred: true },
                Message: { at: [120, 160], colour: "y", centred: true, boxed: true },
            },
        },
    },
})
