import { assembleCabinet } from "./cabinet/assemble"
import { qbert } from "./games/qbert"
import { shooter } from "./games/shooter"
import { Shell } from "./shell/shell"

new Shell(assembleCabinet(), [qbert, shooter]).start()
