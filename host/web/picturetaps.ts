// The picture is the menu: what a tap on the screen means.
import { Key, MENU_ROWS } from "../../src/input/keys"
import { Mode } from "../../src/shell/mode"
import type { Spot } from "./screen"

/** A setting's arrows reach this many characters further out than they look. */
const ARROW_REACH = 3
const MENU_COLUMNS = 31
const TAKE_ANY_KEY = [Mode.Demo, Mode.Resting, Mode.Alarm, Mode.Off]

/** The keys to tap. `spot` is where the tap would be in the title's menu. */
export function keysOfTap(mode: Mode, { row, text, column }: Spot): Key[] {
    if (mode !== Mode.Title) return TAKE_ANY_KEY.includes(mode) ? [Key.None] : []
    if (row < 0 || row >= MENU_ROWS || column > MENU_COLUMNS) return []
    const [less, more] = [text.indexOf("<"), text.indexOf(">", text.indexOf("<"))]
    if (less < 0 || column < less - ARROW_REACH) return [Key.Row + row]
    return [Key.Row + row, column < (less + more + 1) / 2 ? Key.Left : Key.Right]
}
