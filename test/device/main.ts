// The suite that runs on the VM, in the simulator or on a board.
import "./arcade"
import "./box"
import "./drivers"
import "./keys"
import "./qbert"
import "./scheduler"
import "./screen"
import "./shooter"
