// Runs the data files and packs what they export. It is in one bundle with them: see host/build/pack.js.
import { createHash } from "node:crypto"
import { USUAL_CHOICES } from "../../src/shell/saves"
import type { Catalogue, GameListing } from "../catalogue"
import { Palette } from "./colours"
import { moduleSource } from "./emit"
import { FONT } from "./font"
import { listedIds, listings, setLooks } from "./game"
import { packLimits } from "./limits"
import { looksOf, type Modules } from "./looks"
import { packArt } from "./masks"
import { mistakeAt, mistakes } from "./mistakes"
import { modeButtons as buttons } from "./modes"
import { allPictures } from "./pictures"
import { allScenes } from "./scenes"

export { mistakes }

/** What imports each data file, by its path. */
export type Loaders = Record<string, () => Promise<Record<string, unknown>>>

interface Packed {
    /** Each generated file by its path. */
    readonly sources: Record<string, string>
    readonly catalogue: Catalogue
}

/** Resolves with nothing if one has thrown. */
async function runDataFiles(loaders: Loaders): Promise<Modules | undefined> {
    const modules: Modules = {}
    let hasThrown = false
    for (const [path, load] of Object.entries(loaders)) {
        try {
            modules[path] = await load()
        } catch (error) {
            if (error instanceof Error)
                mistakes.push({
                    message: `${error}`,
                    where: { stack: error.stack ?? "", path: [] },
                })
            else if (error !== undefined)
                mistakeAt({ file: path, line: 1 }, `It throws ${JSON.stringify(error)}.`)
            hasThrown = true
        }
    }
    return hasThrown ? undefined : modules
}

/** A game that is not wanted leaves a gap, so that each keeps its number. */
function listSource(games: GameListing[], isWanted: (game: GameListing) => boolean): string {
    const names = games.map((game, i) => (isWanted(game) ? `game${i}` : "undefined"))
    return [
        "// Written by the build from list.json. Change that, not this.",
        'import type { Game } from "./game"',
        ...games.flatMap((game, i) =>
            isWanted(game) ? `import { game as ${names[i]} } from "./${game.id}"` : [],
        ),
        `export const GAMES: (Game | undefined)[] = [${names.join(", ")}]\n`,
    ].join("\n")
}

/** `protocol` is any text that changes when the link does. What it gives is no use if there are `mistakes`. */
export async function pack(
    ids: string[],
    loaders: Loaders,
    protocol: string,
): Promise<Packed | undefined> {
    Error.stackTraceLimit = 30
    listedIds.push(...ids)
    const modules = await runDataFiles(loaders)
    if (!modules) return undefined
    const games = ids.flatMap(id => {
        const file = `src/games/${id}/game.data.ts`
        if (!listings.has(id))
            mistakeAt({ file, name: "INFO" }, `The game's id must be its folder's name, "${id}".`)
        setLooks(id, looksOf(id, modules))
        return listings.get(id) ?? []
    })
    const art = { pictures: allPictures, scenes: allScenes, font: FONT }
    const hash = createHash("sha256").update(JSON.stringify([games, buttons, art, protocol]))
    const build = hash.digest("hex").slice(0, 8)
    const sources: Record<string, string> = {
        "src/stage/limits.packed.ts": moduleSource(
            "the scenes",
            packLimits(allPictures, allScenes),
        ),
        "src/build.packed.ts": moduleSource("all the data", { BUILD: build }),
        "src/stage/art.packed.ts": moduleSource(
            "the .art files",
            packArt(allPictures, allScenes, art.font),
        ),
        "src/games/list.packed.ts": listSource(games, () => true),
        "src/games/shortlist.packed.ts": listSource(
            games,
            game => !game.givesWay || games.every(it => it.givesWay),
        ),
    }
    for (const [path, exports] of Object.entries(modules))
        sources[path.replace(".data.", ".packed.")] = moduleSource(path, exports)
    const saves = Object.fromEntries([
        ["choices", USUAL_CHOICES],
        ...games.flatMap(game => Object.entries(game.saves)),
    ]) as Catalogue["saves"]
    return { sources, catalogue: { build, games, saves, buttons, art } }
}

/** The colours of the first scene that the data files have, whatever else is wrong with them. */
export async function firstPalette(loaders: Loaders): Promise<number[]> {
    await runDataFiles(loaders)
    return allScenes[0]?.palettes[0] ?? Palette.parse({})
}
