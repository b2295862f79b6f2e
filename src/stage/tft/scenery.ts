// What the large art says of the scene that is set: see `SceneByte`.
import { ART, SCENE_STARTS } from "../art.packed"
import { FIELD_BYTES, MOST_FIELDS, PALETTE_BYTES, SceneByte } from "../layout"
import { Area, areaOf } from "./area"

let start = 0

export function setScenery(scene: number): void {
    start = SCENE_STARTS.getAt(2 * scene, "u16")
}

export function sceneByte(byte: SceneByte): number {
    return ART[start + byte]
}

/** The place in `ART` of a text field's bytes. */
export function fieldStart(field: number): number {
    return start + SceneByte.Fields + field * FIELD_BYTES
}

export function copyPalette(index: number, colours: Buffer): void {
    colours.blitAt(0, ART, fieldStart(MOST_FIELDS) + index * PALETTE_BYTES, PALETTE_BYTES)
}

export function xOfColumn(column: number): number {
    return sceneByte(SceneByte.OriginX) + column * sceneByte(SceneByte.CellWidth)
}

export function yOfRow(row: number): number {
    return sceneByte(SceneByte.OriginY) + row * sceneByte(SceneByte.CellHeight)
}

export function xOfCell(cell: number): number {
    return xOfColumn(cell % sceneByte(SceneByte.Columns))
}

export function yOfCell(cell: number): number {
    return yOfRow(Math.idiv(cell, sceneByte(SceneByte.Columns)))
}

/** All that any of the scene's tiles could cover there. */
export function areaOfCell(cell: number): Area {
    const x = xOfCell(cell)
    const y = yOfCell(cell)
    return areaOf(
        x - sceneByte(SceneByte.ReachLeft),
        y - sceneByte(SceneByte.ReachUp),
        x + sceneByte(SceneByte.ReachRight),
        y + sceneByte(SceneByte.ReachDown),
    )
}
