// "#pack": what a data file may use. The build runs each src/**/NAME.data.ts on Node, and writes its
// exports to NAME.packed.ts as constants that cost the VM no heap.
export { actions } from "./actions"
export { drawing, paragraph } from "./drawing"
export { asEnum, enumOf, table } from "./emit"
export { lettering } from "./font"
export { game, soleGameName } from "./game"
export { actionTables, hintTables, keyTables, shellActions } from "./modes"
export { pictures } from "./pictures"
export { fields, scenes } from "./scenes"
export { tunes } from "./tunes"
