// Every game at random on the emulated Pico, with all that can be attached, in a heap of 40 KB.
import { compile } from "../../host/build/devs.js"
import { EmulatedCabinet } from "../emulator/cabinet.js"
import { sendProgram } from "./pico-sending.js"
import { jitter, row } from "./figures.js"
import { GAME_KEYS, playBlind } from "./heap.js"

async function panicsOn(cabinet, entry, random) {
    await sendProgram(cabinet, (await compile(entry)).bytecode)
    cabinet.await(cabinet.usb, /g start/, 8000)
    cabinet.uart.type("x")
    for (const gameKey of GAME_KEYS)
        await playBlind(
            keys => cabinet.usb.type(keys),
            millis => cabinet.run(millis / 2),
            gameKey,
            random,
        )
    return cabinet.usb.log.split("OutOfMemory").length - 1
}

/** No chip with so small a heap may have a screen. */
export async function picoHeap(seed) {
    const cabinet = new EmulatedCabinet({ baud: 115200 })
    const panics = await panicsOn(cabinet, "test/bench/cramped.ts", jitter(seed))
    return [row("Pico: out-of-memory panics in a heap of 40 KB, USB, UART and buzzer", panics, "")]
}
