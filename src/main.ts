import { assembleCabinet } from "./cabinet/assemble"
import { qbert } from "./games/qbert"
import { Shell } from "./shell/shell"

new Shell(assembleCabinet(), [qbert]).start()
