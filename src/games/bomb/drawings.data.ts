import { drawing } from "#pack"
import { at, DOWN, HERE, Ink, right } from "../../terminal/screen"

/** Where each module's title bar starts. */
export const ROWS = Uint8Array.of(5, 5, 5, 14, 14, 14)
export const COLUMNS = Uint8Array.of(2, 28, 54, 2, 28, 54)

export const NAME_WIDTH = 17
export const NAMES = ["Wires", "Simon", "Memory", "Password", "Morse", "Capacitor"]
    .map(name => name.padEnd(NAME_WIDTH))
    .join("")

/** The view writes the one for Wires, which depends on how many there are. */
const HINTS = [
    "",
    "1-4 presses a colour",
    "1-4 presses by position",
    "arrows turn, Enter tries",
    "arrows tune, Enter sends",
    "hold Enter to drain",
]

export const KEY_HINTS = drawing(screen => {
    HINTS.forEach((hint, i) => hint && screen.put(at(ROWS[i] + 7, COLUMNS[i]), Ink.Cyan, hint))
    screen.put(at(23, 2), Ink.Cyan, "Tab moves to the next module, and Shift+Tab back")
})

export const SIMON_BUTTONS = drawing(screen => {
    screen.put(at(ROWS[1] + 4, COLUMNS[1] + 1), Ink.Red, "1[R]  ")
    screen.put(HERE, Ink.Blue, "2[B]  ")
    screen.put(HERE, Ink.Green, "3[G]  ")
    screen.put(HERE, Ink.Yellow, "4[Y]")
})

const FIREBALL = String.raw`
      .    \    _.--~~~~~~~~~~~~~~~~~~~~~--._    /    .
    \      .-~~'                             '~~-.      /
         .'                                       '.
  --    (                                           )    --
         '.                                       .'
    /      '-.                                 .-'      \
              '-._                         _.-'
      '    /      '--..._____________...--'      \    '`

const BOOM = `
###    ##    ##   #   #
#  #  #  #  #  #  ## ##
###   #  #  #  #  # # #
#  #  #  #  #  #  #   #
###    ##    ##   #   #`

/** A drawing that can start in any row. Blanks at the start of a line are skipped over. */
const floating = (column: number, text: string): string =>
    text
        .split("\n")
        .slice(1)
        .map(line => `\r${right(column + line.search(/\S/))}${line.trim()}`)
        .join(DOWN)

export const FIRE = floating(9, FIREBALL)
export const BANG = floating(28, BOOM)
