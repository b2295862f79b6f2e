import { STRIDES, Tile } from "./field"

/** Whether an enemy can strike a player who stands on `tile` when the enemies next move. */
export function isDeadly(tiles: Buffer, tile: number): boolean {
    for (const first of STRIDES) {
        const beside = tiles[tile + first]
        if (beside === Tile.Enemy) return true
        if (beside === Tile.Wall) continue
        // Any step that brings an enemy nearer from two away brings it alongside.
        for (const second of STRIDES) if (tiles[tile + first + second] === Tile.Enemy) return true
    }
    return false
}
