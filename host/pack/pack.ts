// Runs after the data files, in one bundle with them: see host/build/pack.js.
import { createHash } from "node:crypto"
import { USUAL_CHOICES } from "../../src/shell/saves"
import fontSheet from "../../src/stage/font.art"
import type { Button, Catalogue } from "../catalogue"
import { modeButtons } from "./actions"
import { allPictures, allScenes } from "./art"
import { DataError, moduleSource } from "./emit"
import { listings } from "./game"
import { packArt } from "./masks"
import { readSheet } from "./sheet"

export { DataError }

function readFont(): number[] {
    const glyphs = [...readSheet(fontSheet, "font").values()].flatMap(({ frames }) => frames)
    return glyphs.flatMap(({ rows }) =>
        [...rows[0]].map((_, x) =>
            rows.reduce((bits, row, y) => (row[x] === "." ? bits : bits | (1 << y)), 0),
        ),
    )
}

/** `protocol` is any text that changes when the link does. Returns each generated file by its path. */
export function pack(
    ids: string[],
    modules: Record<string, Record<string, unknown>>,
    protocol: string,
): { sources: Record<string, string>; catalogue: Catalogue } {
    const games = ids.map(id => {
        const listing = listings.find(game => game.id === id)
        if (listing) return listing
        throw new DataError(
            `src/games/${id}/game.data.ts must describe a game with the id "${id}".`,
        )
    })
    const gameButtons = games
        .slice(0, 9)
        .map(({ name }, i): Button => ({ text: name, name, keys: `${i + 1}`, when: 0, unless: 0 }))
    const buttons = modeButtons.map(all =>
        all.flatMap(it => (it.text === "games" ? gameButtons : it)),
    )
    const art = { pictures: allPictures, scenes: allScenes, font: readFont() }
    const hash = createHash("sha256").update(JSON.stringify([games, buttons, art, protocol]))
    const build = hash.digest("hex").slice(0, 8)
    const sources: Record<string, string> = {
        "src/build.packed.ts": moduleSource("all the data", { BUILD: build }),
        "src/stage/art.packed.ts": moduleSource(
            "the .art files",
            packArt(allPictures, allScenes, art.font),
        ),
        "src/games/list.packed.ts": [
            "// Written by the build from list.json. Change that, not this.",
            'import type { Game } from "./game"',
            ...ids.map((id, i) => `import { game as game${i} } from "./${id}"`),
            `export const GAMES: Game[] = [${ids.map((_, i) => `game${i}`).join(", ")}]\n`,
        ].join("\n"),
    }
    for (const [path, exports] of Object.entries(modules))
        sources[path.replace(".data.", ".packed.")] = moduleSource(path, exports)
    const saves = Object.fromEntries([
        ["choices", USUAL_CHOICES],
        ...games.flatMap(game => Object.entries(game.saves)),
    ]) as Catalogue["saves"]
    return { sources, catalogue: { build, games, saves, buttons, art } }
}
