import type { Handler } from "../handler"

/** The shell stops the game's clock, and each action only leads to another mode. */
export function openPaused(): Handler {
    return {}
}
