// The runtime counts milliseconds in 32 bits, and after 49 days its fibers stop waking. The VM's
// own arithmetic changes at half of that. So the cabinet restarts before either.

/** After 12 days it restarts as soon as nobody is there. */
export const RESTART_WHEN_IDLE = 0x40000000
/** After 24 days it first ends whatever has been left on, and keeps the score. */
export const LATEST_RESTART = 0x7c000000
