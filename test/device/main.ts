// The suite that runs on the VM, in the simulator or on a board.
import "./arcade"
import "./area"
import "./box"
import "./drivers"
import "./keys"
import "./qbert"
import "./screen"
import "./shooter"
import "./storage"
import "./tft"
// A loop never ends, so each of these tests keeps some of the heap for good. They come last.
import "./loop"
