import { Look } from "../../src/games/game"
import { type Size, SIZES } from "../catalogue"
import { mistakeAt } from "./mistakes"
import { sizesOfPictures } from "./pictures"
import { sizesOfScenes } from "./scenes"

/** What each data file exports, by its path. */
export type Modules = Record<string, Record<string, unknown>>

const LOOKS: Record<Size, Look> = { small: Look.Small, large: Look.Large }

/** The `Look`s of a game's pictures. A game with no scenes of its own borrows some that have both. */
export function looksOf(id: string, modules: Modules): number {
    const exported = Object.entries(modules)
        .filter(([file]) => file.startsWith(`src/games/${id}/`))
        .flatMap(([file, all]) =>
            Object.entries(all).map(([name, value]) => ({ file, name, value })),
        )
    const drawn = exported.flatMap(({ value }) => sizesOfPictures.get(value as object) ?? [])
    let sizes: Size[] = [...SIZES]
    for (const { file, name, value } of exported) {
        const laidOut = sizesOfScenes.get(value as object)
        if (!laidOut) continue
        sizes = sizes.filter(size => laidOut.includes(size))
        for (const size of drawn.length > 0 ? SIZES : []) {
            if (laidOut.includes(size) === drawn.includes(size)) continue
            const message = drawn.includes(size)
                ? `The game has a ${size}.art, so each scene needs a ${size} layout.`
                : `A scene has a ${size} layout, but pictures() was given no ${size}.art.`
            mistakeAt({ file, name }, message)
        }
    }
    return sizes.reduce((looks, size) => looks | LOOKS[size], 0)
}
