// The bomb's rules as data. The modules play by these tables and the manual is printed from them.
// They are texts because a text stays in flash, where an array would take heap for good.

export const SERIAL_LETTERS = "ABCDEFHKLMNPRTUX"
export const VOWELS = "AEU"

export const WIRE_COLOURS = "RBYGW"
export const FEWEST_WIRES = 3
export const MOST_WIRES = 6

/**
 * For 3, 4, 5 and 6 wires, rules of four characters; the first that holds decides.
 * Test: `0` none, `1` just one or `2` several of a colour, `$` the last wire has it, `o` the
 * serial number is odd, `.` always. Then that colour. Then the wire to cut: its number, or `<` the
 * first or `>` the last of that colour.
 */
export const WIRE_RULES = [
    "2G> $Y1 0B3 ..2 ",
    "1W< $B2 2R> o.4 ..3 ",
    "$R3 2Y< 0G5 o.2 ..4 ",
    "0W6 1B< 2G> o.1 ..5 ",
]

export const SIMON_COLOURS = "RBGY"
/**
 * What to press for each of `SIMON_COLOURS`, in groups of five characters: with a vowel in the
 * serial number and 0, 1, 2 or more strikes, then the same without one.
 */
export const SIMON_ANSWERS = "GYRB BGYR YRBG YGBR GRYB BYRG "
export const SIMON_STRIKE_ROWS = 3

/**
 * For each stage, what to press when the display shows 1, 2, 3 and 4: `p` a position or `l` a
 * label, `P` the position or `L` the label that was pressed in an earlier stage.
 */
export const MEMORY_RULES = [
    "p3 l1 p1 l4 ",
    "L1 p4 l2 P1 ",
    "P2 l3 L1 p2 ",
    "l1 P3 P1 L2 ",
    "L4 P2 L3 P4 ",
]

export const PASSWORD_LETTERS = 5
/** Six characters to a word. */
export const PASSWORDS =
    "BLADE BLAST BOARD BRAID CABLE CHART CLAMP CLOCK COAST CRANK DIODE DRIFT " +
    "FLARE FLASH FRAME PLANK PROBE PULSE RELAY SHIFT SPARK STACK TIMER TRACE "

export const MORSE_LETTERS = 4
/** Nine characters to a station: its word, and its frequency in kHz. */
export const STATIONS =
    "MAST 412 MINE 427 MOTH 439 NEST 451 NOTE 468 RAIN 474 REST 486 SAND 503 SEAM 518 TIDE 525 TONE 547 TRAM 562 "
export const STATION_WIDTH = 9

/** The Morse alphabet as a binary tree: from place n, a dot leads to 2n and a dash to 2n + 1. */
const MORSE_TREE = "  ETIANMSURWDKGOHVF L PJBXCYZQ"

export function morseCode(letter: string): string {
    let code = ""
    let place = 2
    while (MORSE_TREE.charAt(place) !== letter) place++
    for (; place > 1; place >>= 1) code = ((place & 1) === 0 ? "." : "-") + code
    return code
}

export const CAPACITOR_SHORTEST = 50
export const CAPACITOR_LONGEST = 100
export const CAPACITOR_DRAIN = 5
