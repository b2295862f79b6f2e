import { fields, pictures, scenes } from "#pack"
import large from "./large.art"
import small from "./small.art"

export const Picture = pictures(small, large)
export const Field = fields("Score", "Lives")

export const Scene = scenes({
    Meadow: {
        // The rules' six rows, and one for the ground.
        columns: 7,
        rows: 7,
        tiles: [Picture.Ground],
        fields: Field,
        palettes: [{ k: 0x102048 }],
        small: {
            origin: [10, 10],
            cell: [10, 5],
            fields: { Score: { at: [5, 1], colour: "y" }, Lives: { at: [68, 1] } },
        },
        large: {
            origin: [24, 54],
            cell: [32, 26],
            fields: { Score: { at: [8, 24], colour: "y" }, Lives: { at: [190, 24] } },
        },
    },
})
