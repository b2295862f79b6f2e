import { assembleCabinet } from "./cabinet/assemble"
import { bombIn } from "./games/bomb"
import { qbert } from "./games/qbert"
import { shooter } from "./games/shooter"
import { Shell } from "./shell/shell"

const cabinet = assembleCabinet()
new Shell(cabinet, [qbert, shooter, bombIn(cabinet.box)]).start()
