import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { Random } from "../../src/games/random"
import { areaOf, NO_AREA, overlap, union } from "../../src/stage/tft/area"

/** Left, top, right and bottom, all even and on the stage. */
function someSides(random: Random) {
    const left = 2 * random.below(120)
    const top = 2 * random.below(120)
    const right = left + 2 + 2 * random.below(120 - Math.idiv(left, 2))
    return [left, top, right, top + 2 + 2 * random.below(120 - Math.idiv(top, 2))]
}

describe("an area of the stage", () => {
    test("is rounded outwards, and cut to the stage", () => {
        expect(areaOf(-5, 3, 7, 300)).toBe(areaOf(0, 2, 8, 240))
        expect(areaOf(240, 0, 250, 10)).toBe(NO_AREA)
        expect(areaOf(0, -9, 10, 0)).toBe(NO_AREA)
    })

    test("does not overlap one that it only touches", () => {
        const area = areaOf(10, 10, 20, 20)
        expect(overlap(area, areaOf(20, 10, 30, 20))).toBe(false)
        expect(overlap(area, areaOf(10, 0, 20, 10))).toBe(false)
        expect(overlap(area, areaOf(18, 18, 30, 30))).toBe(true)
    })

    test("property: overlaps and unites as its four sides say", async () => {
        const random = new Random(1)
        for (let i = 0; i < 200; i++) {
            const a = someSides(random)
            const b = someSides(random)
            const first = areaOf(a[0], a[1], a[2], a[3])
            const second = areaOf(b[0], b[1], b[2], b[3])
            const { min, max } = Math
            expect(overlap(first, second)).toBe(
                a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3],
            )
            expect(union(first, second)).toBe(
                areaOf(min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])),
            )
            expect(overlap(first, NO_AREA) || overlap(NO_AREA, first)).toBe(false)
            await ds.sleep(1)
        }
    })
})
