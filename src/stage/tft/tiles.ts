// The grid of tiles on the board's own screen.
import { SceneByte } from "../layout"
import { NO_PICTURE } from "../stage"
import type { Damage } from "./damage"
import type { Patch } from "./patch"
import { areaOfCell, sceneByte } from "./scenery"
import type { Slides } from "./slides"

export interface Tiles {
    clear(): void
    set(cell: number, picture: number): void
    move(from: number, to: number): void
    draw(left: number, top: number, right: number, bottom: number): void
}

export function createTiles(slides: Slides, damage: Damage, patch: Patch): Tiles {
    let pictures = hex``
    // The scene's grid, at hand for `draw`.
    let columns = 0
    let rows = 0
    let cellWidth = 0
    let cellHeight = 0
    let originX = 0
    let originY = 0
    /** Added to each edge of a patch, these lead to the first and last cells that reach into it. */
    let fromLeft = 0
    let fromRight = 0
    let fromTop = 0
    let fromBottom = 0

    function clear(): void {
        columns = sceneByte(SceneByte.Columns)
        rows = sceneByte(SceneByte.Rows)
        cellWidth = sceneByte(SceneByte.CellWidth)
        cellHeight = sceneByte(SceneByte.CellHeight)
        originX = sceneByte(SceneByte.OriginX)
        originY = sceneByte(SceneByte.OriginY)
        fromLeft = cellWidth - originX - sceneByte(SceneByte.ReachRight)
        fromRight = sceneByte(SceneByte.ReachLeft) - originX - 1
        fromTop = cellHeight - originY - sceneByte(SceneByte.ReachDown)
        fromBottom = sceneByte(SceneByte.ReachUp) - originY - 1
        pictures = Buffer.alloc(columns * rows)
        slides.clear(pictures.length)
    }

    function set(cell: number, picture: number): void {
        slides.stop(cell)
        if (pictures[cell] !== picture && !damage.isTotal()) damage.add(areaOfCell(cell))
        pictures[cell] = picture
    }

    function move(from: number, to: number): void {
        if (slides.start(from, to)) {
            pictures[to] = pictures[from]
            pictures[from] = NO_PICTURE
        } else {
            set(to, pictures[from])
            set(from, NO_PICTURE)
        }
    }

    function draw(left: number, top: number, right: number, bottom: number): void {
        // A tile that slides is up to one cell from its own.
        const slack = slides.isAnyMoving() ? 1 : 0
        let firstColumn = Math.idiv(left + fromLeft, cellWidth) - slack
        let lastColumn = Math.idiv(right + fromRight, cellWidth) + slack
        const firstRow = Math.idiv(top + fromTop, cellHeight) - slack
        const lastRow = Math.idiv(bottom + fromBottom, cellHeight) + slack
        if (firstColumn < 0) firstColumn = 0
        if (lastColumn >= columns) lastColumn = columns - 1
        for (let row = firstRow < 0 ? 0 : firstRow; row <= lastRow && row < rows; row++) {
            const start = row * columns
            const end = start + lastColumn
            for (let cell = start + firstColumn; cell <= end; cell++) {
                if (pictures[cell] === NO_PICTURE) continue
                let x = originX + (cell - start) * cellWidth
                let y = originY + row * cellHeight
                if (slack !== 0) {
                    x += slides.shiftX(cell)
                    y += slides.shiftY(cell)
                }
                patch.drawPicture(pictures[cell], x, y)
            }
        }
    }

    return { clear, set, move, draw }
}
