import type { Game } from "../games/game"
import { at, blanks, Ink, Paper, Screen, View } from "../terminal/screen"

/** Five lines of block letters; each `#` is drawn two columns wide. */
const LOGO =
    " ###        ###  #### ###  ##### " +
    "#   #  # #  #  # #    #  #   #   " +
    "#   #   #   ###  ###  ###    #   " +
    "#  ##  # #  #  # #    # #    #   " +
    " #####      ###  #### #  #   #   "
const LOGO_WIDTH = 33
const BRICK = 0x23
const GAP = 0x20
const LOGO_LINES = 5
const LOGO_ROW = 5
const LOGO_COLUMN = 9
const MENU_ROW = 13
const MENU_WIDTH = 19
const TEXT_COLUMN = 28

/** The title screen: the games on offer, and how to play the chosen one. */
export function createTitleView(games: Game[], chosen: number, screen: Screen): View {
    let shownChanges = -1

    function scenery(piece: number): boolean {
        if (piece < LOGO_LINES) drawLogoLine(piece)
        else if (piece === LOGO_LINES) drawMenu()
        else if (piece === LOGO_LINES + 1) {
            screen.block(MENU_ROW, TEXT_COLUMN, Ink.White, games[chosen].instructions)
        } else return false
        return true
    }

    function update(): boolean {
        const setUp = games[chosen].setUp
        if (setUp === undefined || setUp.changes === shownChanges) return true
        shownChanges = setUp.changes
        setUp.draw(screen, MENU_ROW + 4, TEXT_COLUMN)
        return true
    }

    function drawLogoLine(index: number): void {
        const bricks = screen.colour ? "            " : "############"
        const paper = index < 2 ? Paper.Yellow : index === 2 ? Paper.Red : Paper.Magenta
        const line = Buffer.from(LOGO.slice(index * LOGO_WIDTH, (index + 1) * LOGO_WIDTH))
        for (let start = line.indexOf(BRICK); start >= 0;) {
            const end = line.indexOf(GAP, start)
            const move = at(LOGO_ROW + index, LOGO_COLUMN + 2 * start)
            screen.put(move, paper, bricks.slice(0, 2 * (end - start)))
            start = line.indexOf(BRICK, end)
        }
    }

    function drawMenu(): void {
        screen.put(at(11, 21), Ink.Cyan, "an arcade cabinet written in DeviceScript")
        for (let i = 0; i < games.length; i++) {
            const here = i === chosen
            const label = `${here ? ">" : " "} ${i + 1} ${games[i].name}`
            const pen = here ? Ink.Yellow | Paper.Blue : Ink.White
            screen.put(at(MENU_ROW + 2 * i, 5), pen, label + blanks(MENU_WIDTH - label.length))
        }
    }

    return { scenery, update }
}
