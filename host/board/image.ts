// Makes what is flashed, from a stock runtime.
import { extname } from "node:path"
import type { Board } from "../boardfile/load"
import { loadDevs } from "../devs.js"
import { UserError } from "../errors"
import { loadFirmware } from "../firmware"
import { Vm } from "../simulator/vm"
import type { Image } from "./runtime"

async function patch(board: Board, image: Image, fstor?: Uint8Array): Promise<Uint8Array> {
    const { archs, compileBoard, patchFile } = loadDevs()
    // DeviceScript would refuse pins that some modules need for PSRAM. `loadBoard` has judged those.
    const arch = { ...archs[board.file.archId], pins: { io: board.chip.pins.join() } }
    const file = { ...board.file, id: board.id }
    try {
        const dcfg = fstor ? undefined : compileBoard(arch, file)
        const type = extname(image.name).slice(1)
        return await patchFile({ type, binary: image.bytes, arch, board: file, dcfg, fstor })
    } catch (error) {
        throw new UserError(`Cannot make an image for ${board.id}: ${(error as Error).message}`)
    }
}

/** The runtime with the board's pins patched in. It leaves the board's storage as it is. */
export async function withBoardFile(board: Board, runtime: Image): Promise<Image> {
    // An ESP32's file keeps its place in flash in its name.
    const ending = /(-0x\w+)?\.\w+$/.exec(runtime.name)![0]
    return { name: board.id + ending, bytes: await patch(board, runtime) }
}

/** The same image with a store that holds a program, as the simulator's runtime writes one. */
export async function withProgram(
    board: Board,
    image: Image,
    bytecode: Uint8Array,
): Promise<Image> {
    const { fstorPages, flashPageSize } = loadDevs().archs[board.file.archId]
    const storeBytes = fstorPages * flashPageSize
    const vm = await Vm.powerUp({ ...(await loadFirmware()), bytecode, storeBytes })
    vm.deploy()
    return { name: image.name, bytes: await patch(board, image, vm.flash) }
}
