// Every game at random on the emulated Pico, with all that can be attached, in a heap of 40 KB.
import { compile } from "../../host/build/devs.js"
import { boardFile, EmulatedCabinet } from "../emulator/cabinet.js"
import { EmulatedHandheld } from "../emulator/handheld.js"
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

export async function picoHeap(seed) {
    const random = jitter(seed)
    const handheld = boardFile("qbert_pico_lcd")
    const { i2c, uart } = boardFile("qbert_pico")
    const boards = {
        "USB, UART and buzzer": [new EmulatedCabinet({ baud: 115200 }), "cramped"],
        "TFT, USB and UART": [
            new EmulatedHandheld({
                file: { ...handheld, i2c, uart },
                baud: 115200,
                host: { pictures: true },
            }),
            "cramped-handheld",
        ],
    }
    const rows = []
    for (const [name, [cabinet, program]] of Object.entries(boards)) {
        const panics = await panicsOn(cabinet, `test/bench/${program}.ts`, random)
        rows.push(row(`Pico: out-of-memory panics in a heap of 40 KB, ${name}`, panics, 0, ""))
    }
    return rows
}
