import { createField, Field, SHOOT, Tile, WIDTH } from "../../../src/games/shooter/field"

/** By action. */
const KEYS = "wdsailkj"
const MOST_TURNS = 150

interface Position {
    readonly tiles: Buffer
    readonly player: number
    readonly enemies: number
    readonly keys: string
    readonly cost: number
}

/** Fewer enemies first, then the nearest to lining one up. */
function cost({ tiles, player, enemies }: Field): number {
    let nearest = Infinity
    for (
        let tile = tiles.indexOf(Tile.Enemy);
        tile >= 0;
        tile = tiles.indexOf(Tile.Enemy, tile + 1)
    ) {
        const across = Math.abs((tile % WIDTH) - (player % WIDTH))
        const down = Math.abs(Math.floor(tile / WIDTH) - Math.floor(player / WIDTH))
        nearest = Math.min(nearest, 2 * Math.min(across, down) + Math.max(across, down) / 4)
    }
    return 100 * enemies + nearest
}

/** The keys of a win, if a beam search of this width over the firmware's own rules finds one. */
export function solve(level: number, seed: number, width: number): string | undefined {
    const field = createField(level, seed)
    field.deal(Infinity)
    const capture = (keys: string): Position => ({
        tiles: Buffer.from(field.tiles),
        player: field.player,
        enemies: field.enemies,
        keys,
        cost: cost(field),
    })
    const seen = new Set<string>()
    let beam = [capture("")]
    for (let turn = 0; turn < MOST_TURNS && beam.length > 0; turn++) {
        const next: Position[] = []
        for (const { tiles, player, enemies, keys } of beam) {
            for (let action = 0; action < 2 * SHOOT; action++) {
                field.tiles.set(tiles)
                Object.assign(field, { player, enemies, lost: false })
                if (!field.takeTurn(action)) continue
                field.wipeTrace()
                if (field.lost) continue
                if (field.enemies === 0) return keys + KEYS[action]
                const picture = field.tiles.toString("latin1")
                if (!seen.has(picture)) next.push(capture(keys + KEYS[action]))
                seen.add(picture)
            }
        }
        beam = next.sort((a, b) => a.cost - b.cost).slice(0, width)
    }
    return undefined
}
