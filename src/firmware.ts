// The firmware for every board that has no screen of its own, and for the simulator.
import "./cabinet/fenced"
import { BUILD } from "./build.packed"
import { assembleCabinet } from "./cabinet/assemble"
import { boardText } from "./cabinet/board"
import { openDashboard } from "./cabinet/dashboard"
import { findUart } from "./cabinet/uart"
import { findLamps } from "./cabinet/wiring"
import type { Game } from "./games/game"
import { GAMES } from "./games/list.packed"
import { startShell } from "./shell/shell"
import { checkedStage } from "./stage/checked"

const cabinet = assembleCabinet(BUILD, (loop, box) => ({
    panels: [findLamps(loop, box), openDashboard(loop)],
    uart: findUart(loop),
    tft: undefined,
}))

function checkPictureView(game: Game): void {
    const { pictureView } = game
    if (pictureView === undefined) return
    game.pictureView = (play, stage, best, hands) =>
        pictureView(play, checkedStage(stage), best, hands)
}

if (boardText("archId") === "wasm") for (const game of GAMES) checkPictureView(game as Game)
await startShell(cabinet, GAMES)
