import assert from "node:assert/strict"
import { test } from "node:test"
import { loadCatalogue } from "../../dist/firmware.js"

const { pictures, scenes } = loadCatalogue().art
const named = name => pictures.find(it => it.name === name)
const STATES = ["Fresh", "Halfway", "Done"].map(named)
const PALETTES = scenes.find(({ columns }) => columns === 15).palettes
const CAST = pictures.filter(({ name }) =>
    /^(Q[UD]|(Green|Snake)?Ball|Snake|(Cool)?Imp|(Left|Right)Walker)/.test(name),
)

/** WCAG's relative luminance, and its ratio of contrast. */
function luminance(rgb) {
    const [red, green, blue] = [16, 8, 0].map(shift => (((rgb >> shift) & 255) / 255) ** 2.2)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}
function contrast(...colours) {
    const [dark, light] = colours.map(luminance).sort((a, b) => a - b)
    return (light + 0.05) / (dark + 0.05)
}

const distance = (a, b) =>
    Math.hypot(...[16, 8, 0].map(shift => ((a >> shift) & 255) - ((b >> shift) & 255)))
const pixelsOf = bitmap =>
    [...bitmap.rows.join("").replaceAll(".", "")].map(digit => parseInt(digit, 16))
const topOf = (picture, size) => pixelsOf(picture[size])[0]

for (const size of ["small", "large"]) {
    test(`${size}: the states of a cube differ in brightness, in every round`, () => {
        for (const palette of PALETTES) {
            const [fresh, halfway, done] = STATES.map(it => palette[topOf(it, size)])
            const least = Math.min(contrast(fresh, halfway), contrast(halfway, done))
            assert.ok(least >= 1.5 && contrast(fresh, done) >= 4, `${fresh.toString(16)}: ${least}`)
        }
    })

    test(`${size}: every sprite stands out from every top, in colour and in brightness`, () => {
        const standsOut = (pixels, top) =>
            pixels.filter(it => distance(it, top) >= 110).length > 0.6 * pixels.length &&
            pixels.some(it => contrast(it, top) >= 1.5)
        const faint = PALETTES.flatMap(palette =>
            STATES.map(it => palette[topOf(it, size)]).flatMap(top =>
                CAST.filter(
                    sprite =>
                        !standsOut(
                            pixelsOf(sprite[size]).map(it => palette[it]),
                            top,
                        ),
                ).map(({ name }) => `${name} on ${top.toString(16)}`),
            ),
        )
        assert.ok(CAST.length >= 12)
        assert.deepEqual([...new Set(faint)], [])
    })

    test(`${size}: each kind of character has a shape of its own`, () => {
        const kinds = [
            "QDownLeft",
            "Ball",
            "GreenBall",
            "SnakeBall",
            "Snake",
            "Imp",
            "LeftWalker",
            "RightWalker",
        ]
        const shapes = kinds.map(name => named(name)[size].rows.join().replace(/\w/g, "#"))
        assert.equal(new Set(shapes).size, kinds.length)
    })
}
