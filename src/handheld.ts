// The firmware for a board with a screen of its own. The screen has the one SPI bus, so this has no
// shift registers and no box. To leave room, it has no dashboard and no game that gives way.
import "./cabinet/fenced"
import { BUILD } from "./build.packed"
import { assembleCabinet } from "./cabinet/assemble"
import { findTft } from "./cabinet/tft"
import { findUart } from "./cabinet/uart"
import { findLampPins } from "./cabinet/wiring"
import { GAMES } from "./games/shortlist.packed"
import { startShell } from "./shell/shell"

const cabinet = assembleCabinet(BUILD, loop => ({
    panels: [findLampPins()],
    uart: findUart(loop),
    tft: findTft(loop),
}))
await startShell(cabinet, GAMES)
