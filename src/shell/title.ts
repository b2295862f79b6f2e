import type { Game } from "../games/game"
import { at, blanks, Ink, Paper, Screen, View } from "../terminal/screen"

/** Five lines of block letters; each `#` is drawn two columns wide. */
const LOGO = [
    " ###        ###  #### ###  ##### ",
    "#   #  # #  #  # #    #  #   #   ",
    "#   #   #   ###  ###  ###    #   ",
    "#  ##  # #  #  # #    # #    #   ",
    " #####      ###  #### #  #   #   ",
]
const BRICK = 0x23
const GAP = 0x20
const LOGO_LINES = 5
const LOGO_ROW = 5
const LOGO_COLUMN = 9
const LOGO_PAPERS = [Paper.Yellow, Paper.Yellow, Paper.Red, Paper.Magenta, Paper.Magenta]
const MENU_ROW = 13
const MENU_WIDTH = 19
const TEXT_COLUMN = 28

/** The title screen: the games on offer, and how to play the chosen one. */
export class TitleView implements View {
    private shownChanges = -1

    constructor(
        private readonly games: Game[],
        private readonly chosen: number,
        private readonly screen: Screen,
    ) {}

    scenery(piece: number): boolean {
        if (piece < LOGO_LINES) this.drawLogoLine(piece)
        else if (piece === LOGO_LINES) this.drawMenu()
        else if (piece === LOGO_LINES + 1) {
            this.screen.block(
                MENU_ROW,
                TEXT_COLUMN,
                Ink.White,
                this.games[this.chosen].instructions,
            )
        } else return false
        return true
    }

    update(): void {
        const setUp = this.games[this.chosen].setUp
        if (setUp === undefined || setUp.changes === this.shownChanges) return
        this.shownChanges = setUp.changes
        setUp.draw(this.screen, MENU_ROW + 4, TEXT_COLUMN)
    }

    private drawLogoLine(index: number): void {
        const screen = this.screen
        const bricks = screen.colour ? "            " : "############"
        const line = Buffer.from(LOGO[index])
        for (let start = line.indexOf(BRICK); start >= 0;) {
            const end = line.indexOf(GAP, start)
            const move = at(LOGO_ROW + index, LOGO_COLUMN + 2 * start)
            screen.put(move, LOGO_PAPERS[index], bricks.slice(0, 2 * (end - start)))
            start = line.indexOf(BRICK, end)
        }
    }

    private drawMenu(): void {
        const screen = this.screen
        screen.put(at(11, 21), Ink.Cyan, "an arcade cabinet written in DeviceScript")
        for (let i = 0; i < this.games.length; i++) {
            const chosen = i === this.chosen
            const label = `${chosen ? ">" : " "} ${this.games[i].number} ${this.games[i].name}`
            const pen = chosen ? Ink.Yellow | Paper.Blue : Ink.White
            screen.put(at(MENU_ROW + 2 * i, 5), pen, label + blanks(MENU_WIDTH - label.length))
        }
    }
}
