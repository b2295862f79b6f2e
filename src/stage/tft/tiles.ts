// The grid of tiles on the board's own screen.
import { SceneByte } from "../layout"
import { NO_PICTURE } from "../stage"
import { Area, bottomOf, leftOf, rightOf, topOf } from "./area"
import type { Damage } from "./damage"
import type { Patch } from "./patch"
import { areaOfCell, sceneByte } from "./scenery"
import type { Slides } from "./slides"

export interface Tiles {
    clear(): void
    set(cell: number, picture: number): void
    move(from: number, to: number): void
    /** Counts the times that any has changed or moved. */
    changes: number
    /** Brings the next tile that slides to where it should be by now. */
    slideNext(now: number): void
    draw(area: Area): void
}

export function createTiles(slides: Slides, damage: Damage, patch: Patch): Tiles {
    let pictures = hex``
    // The scene's grid, at hand for `draw`.
    let columns = 0
    let cellWidth = 0
    let cellHeight = 0
    let originX = 0
    let originY = 0
    const tiles: Tiles = { clear, set, move, changes: 0, slideNext, draw }

    function clear(): void {
        columns = sceneByte(SceneByte.Columns)
        cellWidth = sceneByte(SceneByte.CellWidth)
        cellHeight = sceneByte(SceneByte.CellHeight)
        originX = sceneByte(SceneByte.OriginX)
        originY = sceneByte(SceneByte.OriginY)
        pictures = Buffer.alloc(columns * sceneByte(SceneByte.Rows))
        slides.clear(pictures.length)
    }

    function set(cell: number, picture: number): void {
        slides.stop(cell)
        if (pictures[cell] !== picture && !damage.isTotal()) damage.add(areaOfCell(cell))
        pictures[cell] = picture
        tiles.changes++
    }

    function slideNext(now: number): void {
        slides.moveNext(now)
        tiles.changes++
    }

    function move(from: number, to: number): void {
        if (slides.start(from, to)) {
            pictures[to] = pictures[from]
            pictures[from] = NO_PICTURE
            tiles.changes++
        } else {
            set(to, pictures[from])
            set(from, NO_PICTURE)
        }
    }

    /** Rows that are not in the grid read as empty. */
    function draw(area: Area): void {
        // A tile that slides is up to one cell from its own.
        const slack = slides.isAnyMoving() ? 1 : 0
        const fromX = leftOf(area) - originX - sceneByte(SceneByte.ReachRight) + cellWidth
        const toX = rightOf(area) - 1 - originX + sceneByte(SceneByte.ReachLeft)
        const fromY = topOf(area) - originY - sceneByte(SceneByte.ReachDown) + cellHeight
        const toY = bottomOf(area) - 1 - originY + sceneByte(SceneByte.ReachUp)
        const firstColumn = Math.max(0, Math.idiv(fromX, cellWidth) - slack)
        const lastColumn = Math.min(columns - 1, Math.idiv(toX, cellWidth) + slack)
        const lastRow = Math.idiv(toY, cellHeight) + slack
        for (let row = Math.idiv(fromY, cellHeight) - slack; row <= lastRow; row++) {
            const start = row * columns
            const end = start + lastColumn
            for (let cell = start + firstColumn; cell <= end; cell++) {
                if (!(pictures[cell] > NO_PICTURE)) continue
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

    return tiles
}
