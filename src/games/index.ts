import type { Box } from "../cabinet/cabinet"
import { bombIn } from "./bomb"
import type { Game } from "./game"
import { qbert, qbertArcade } from "./qbert"
import { shooter } from "./shooter"

/** Stored scores go by this order, so a new game goes last. */
export function allGames(box: Box): Game[] {
    return [qbert, qbertArcade, shooter, bombIn(box)]
}
