// Sends a program to the emulated Pico with the code of `qbert flash`, in emulated time.
import { mock } from "node:test"
import { setImmediate as turn } from "node:timers/promises"
import { deploy, start } from "../../dist/board/deploy.js"
import { withBoardFile, withProgram } from "../../dist/board/image.js"
import { stockRuntime } from "../../dist/board/runtime.js"
import { loadBoard } from "../../dist/boardfile/load.js"
import { bytecodeFor } from "../../dist/firmware.js"
import { Device } from "../../dist/link/device.js"
import { encodeFrame } from "../../dist/link/framing.js"
import { EmulatedCabinet } from "../emulator/cabinet.js"
import { writeUf2 } from "../emulator/pico.js"
import { row } from "./figures.js"

/** Tells how long the sending took. */
export async function sendProgram(cabinet, bytecode) {
    const { pico, usb } = cabinet
    const { timers } = mock
    const listeners = new Set()
    const transport = {
        send: frame => pico.usb.write(encodeFrame(frame)),
        listen: listener => listeners.add(listener) && (() => listeners.delete(listener)),
    }
    const runUntil = async promise => {
        let isDone = false
        promise = promise.finally(() => (isDone = true))
        // The sender's patience must run on the emulator's clock.
        for (; !isDone; await turn()) {
            cabinet.run(1)
            timers.tick(1)
        }
        return promise
    }
    cabinet.await(usb, /g start/, 8000)
    usb.client.detach()
    usb.onFrame = frame => [...listeners].forEach(listener => listener(frame))
    timers.enable({ apis: ["setTimeout"] })
    const device = await runUntil(Device.find(transport))
    const startedAt = pico.millis
    await runUntil(deploy(device, bytecode, () => {}))
    const millis = pico.millis - startedAt
    await runUntil(start(device))
    timers.reset()
    usb.screen.write("\x1b[2J")
    usb.stage.model.texts = []
    usb.client.attach()
    return millis
}

/** The flash of a board that has another program in place of the game. */
export async function imageWith(file, bytecode) {
    const board = { ...loadBoard("qbert_pico"), file }
    const runtime = await stockRuntime(board, process.env.PICO_RUNTIME)
    const image = await withProgram(board, await withBoardFile(board, runtime), bytecode)
    return writeUf2(Buffer.from(image.bytes))
}

/** It is the handheld's firmware, as a program that the board already has is not sent. */
export async function sending() {
    const millis = await sendProgram(new EmulatedCabinet(), bytecodeFor(true))
    return [row("Pico: sending the game", millis / 1000, "s")]
}
