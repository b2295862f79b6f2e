// What an eye can make out on a stage: where its texts are, and how much shows of each picture.
import { STAGE_SIZES } from "../../host/catalogue.ts"
import { labelsOf } from "../../host/terminal/labels.ts"
import { BOX_MARGIN, GLYPH_HEIGHT, GLYPH_WIDTH } from "../../src/stage/layout.ts"

/** The background's colour, which outlines have. */
const BLACK = "0"

/** A terminal's letter is one pixel wide and two high. A blank is seen only on a bar. */
function smallTexts(stage) {
    return labelsOf(stage, 1).map(({ text, column, row, paper }) => {
        const seen = paper === undefined ? text.trim() : text
        const left = column + text.indexOf(seen)
        return { text: text.trim(), left, top: 2 * row, width: seen.length, height: 2 }
    })
}

/** A glyph's last column and last row are blank. */
function largeTexts({ texts, layout }) {
    return texts.flatMap((text, field) => {
        if (!layout.fields[field] || text.trim() === "") return []
        const { at, centred, big, boxed } = layout.fields[field]
        const [scale, margin] = [big ? 2 : 1, boxed ? BOX_MARGIN : 0]
        const step = GLYPH_WIDTH * scale
        const start = at[0] - (centred ? (text.length * step) / 2 : 0)
        return {
            text: text.trim(),
            left: start + text.search(/\S/) * step - margin,
            top: at[1] - margin,
            width: text.trim().length * step - scale + 2 * margin,
            height: (GLYPH_HEIGHT - 1) * scale + 2 * margin,
        }
    })
}

/** Each text with its rectangle, in pixels. */
export const textsOn = stage => (stage.size === "small" ? smallTexts(stage) : largeTexts(stage))

export const isInside = ({ x, y }, { left, top, width, height }) =>
    x >= left && x < left + width && y >= top && y < top + height

export const touch = (a, b) =>
    a.left < b.left + b.width &&
    b.left < a.left + a.width &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height

export function areaOfStage({ size }) {
    const [width, height] = STAGE_SIZES[size]
    return { left: 0, top: 0, width, height }
}

/** From the back to the front, each picture's name, anchor and rectangle. */
export function picturesOn(stage, now) {
    return stage.frameAt(now).pictures.map(({ picture, x, y }) => {
        const { name, [stage.size]: bitmap } = stage.art.pictures[picture]
        const { rows, anchor } = bitmap
        const [width, height] = [rows[0]?.length ?? 0, rows.length]
        return { name, x, y, rows, left: x - anchor[0], top: y - anchor[1], width, height }
    })
}

/** Where a picture has colour. */
export function pixelsOf({ rows, left, top }) {
    return rows.flatMap((row, y) =>
        [...row].flatMap((it, x) =>
            it === "." || it === BLACK ? [] : { x: left + x, y: top + y },
        ),
    )
}

/** The pictures whose names match, each with the share of it that is on the stage and uncovered. */
export function sightsOf(stage, now, pattern) {
    const pictures = picturesOn(stage, now)
    const texts = textsOn(stage)
    const covers = (it, pixel) =>
        isInside(pixel, it) && it.rows[pixel.y - it.top][pixel.x - it.left] !== "."
    return pictures.flatMap((picture, depth) => {
        if (!pattern.test(picture.name)) return []
        const inFront = pictures.slice(depth + 1).filter(it => touch(it, picture))
        const pixels = pixelsOf(picture)
        const seen = pixels.filter(
            pixel =>
                isInside(pixel, areaOfStage(stage)) &&
                !texts.some(text => isInside(pixel, text)) &&
                !inFront.some(it => covers(it, pixel)),
        )
        return { ...picture, seen: seen.length / pixels.length }
    })
}
