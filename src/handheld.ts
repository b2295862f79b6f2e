// The firmware for a board with a screen of its own. The screen has the one SPI bus, so this has no
// shift registers and no box. That, and having no dashboard, leaves room in the VM's code for its painter.
import "./cabinet/fenced"
import { BUILD } from "./build.packed"
import { assembleCabinet } from "./cabinet/assemble"
import { giveUpCollecting } from "./cabinet/heap"
import { findScreen } from "./cabinet/screen"
import { GAMES } from "./games/list.packed"
import { startShell } from "./shell/shell"

// The screen's painter needs the room, and leaves few lulls to collect in.
giveUpCollecting()
await startShell(assembleCabinet(BUILD, findScreen), GAMES)
