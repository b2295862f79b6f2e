// What host/build/web.js puts into the bundle.

declare module "built:vm" {
    const createVm: import("../simulator/vm").Firmware["createVm"]
    export default createVm
}

declare module "built:wasm" {
    const bytes: Uint8Array<ArrayBuffer>
    export default bytes
}

declare module "built:bytecode" {
    const bytes: Uint8Array
    export default bytes
}

declare module "built:catalogue" {
    const catalogue: import("../catalogue").Catalogue
    export default catalogue
}

declare module "built:debuginfo" {
    /** JSON under `npm run dev`, and otherwise empty. */
    const text: string
    export default text
}

declare module "built:parts" {
    /** By the game's id. */
    const parts: Record<string, import("./gamepart").FitPart>
    export default parts
}

declare module "*.css"
