import fontSheet from "../../src/stage/font.art"
import { FIRST_GLYPH } from "../../src/stage/layout"
import { STAGE_SIZES } from "../catalogue"
import { CLEAR } from "./bitmap"
import { readSheet } from "./sheet"

const GLYPHS = [...readSheet(fontSheet, STAGE_SIZES.large).values()].flatMap(({ frames }) =>
    frames.map(({ rows }) => rows),
)

/** For each character from the space up, five columns with a bit for each row. */
export const FONT = GLYPHS.flatMap(rows =>
    [...rows[0]].map((_, x) =>
        rows.reduce((bits, row, y) => (row[x] === CLEAR ? bits : bits | (1 << y)), 0),
    ),
)

/** A text in the font's capitals, as rows with a # for each dot. */
export function lettering(text: string): string[] {
    const glyphs = [...text.toUpperCase()].map(
        it => GLYPHS[it.charCodeAt(0) - FIRST_GLYPH] ?? GLYPHS[0],
    )
    return GLYPHS[0].map((_, y) =>
        glyphs
            .map(rows => rows[y])
            .join(CLEAR)
            .replace(/./g, pixel => (pixel === CLEAR ? " " : "#")),
    )
}
