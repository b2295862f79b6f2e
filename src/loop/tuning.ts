// Every figure by which the loop shares out time. They were measured on a Pico.

/**
 * The order in which tasks take their turns. Each that is ready gets one step in a round, so none
 * waits for ever. The gap after each is how many tasks it can have, which go in the order of their
 * making. The loop refuses one more.
 */
export enum Priority {
    /** The player is waiting for it. */
    Player = 0,
    Clock = 6,
    Lamps = 11,
    Screen = 13,
    Sound = 16,
    /** Something on a line that is slow anyway. */
    SlowScreen = 18,
    Chore = 22,
    /** It is not worth staying awake for. */
    Idle = 27,
    /** It waits for the TFT's bus, which gives the runtime its turn. */
    Pixels = 29,
}

/** How long the runtime is left alone. The clock counts whole milliseconds, so this is at least one. */
export const NAP_MILLIS = 2
/** After a packet it is longer, as the sender's own last lines take up to one. */
export const PACKET_NAP_MILLIS = 3
/** Steps follow each other without a nap until so much time has passed. */
export const SLICE_MILLIS = 2
/** A fiber that wakes the loop and then runs for this long, as for a new game, has used up a slice. */
export const LONG_RUN_MILLIS = 6
/** An ESP32's nap lasts up to 10 ms, so it takes fewer. */
export const COARSE_SLICE_MILLIS = 8
/** The simulator's clock stands still during steps, so there their number ends a slice. */
export const SLICE_STEPS = 8

/** A view's step, in pieces of drawing of under a millisecond. */
export const STEP_WORK = 7
/** A text counts as one piece more for each 2^5 bytes, or 2^3 if those go over I2C. */
export const USB_LONG_SHIFT = 5
export const UART_LONG_SHIFT = 3
/** The player's move and the points for it. */
export const MOVE_AND_POINTS_WORK = 3

/** How often a UART chip is asked for keys. At 115200 baud its FIFO fills in 5.5 ms. */
export const KEY_POLL_MILLIS = 1
/** Asking so often takes all spare time, so a terminal on which nobody is typing is asked less. */
export const IDLE_KEY_POLL_MILLIS = 20
export const TYPING_MILLIS = 3000

/** The player's sprite gets a frame on the TFT this often, and the others half as often. */
export const PLAYER_FRAME_MILLIS = 16
export const FRAME_MILLIS = 32

/** How many of the allowed packets a sender needs, so that enough are left for the more urgent. */
export enum Need {
    /** A chore that has waited for `PATIENCE_MILLIS` may take the last one. */
    Overdue = 1,
    /** It leaves one for the player's next move. */
    Usual = 2,
    Note = 3,
    /** A move goes ahead of its points only if that leaves enough for them, a note and a tick. */
    MoveAlone = 4,
}

/** How long a chore waits behind a screen that takes every packet. */
export const PATIENCE_MILLIS = 400

/** A wait for work that is nearer than this must end on time. A longer one is for the player. */
export const LONGEST_EXACT_WAIT = 1000
/** So many steps leave about half of the garbage that makes the VM collect of its own accord. */
export const STEPS_A_COLLECTION = 4
/** The lull that a collection needs. */
export const COLLECTION_MILLIS = 6
