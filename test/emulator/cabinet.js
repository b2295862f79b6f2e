import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { createHash } from "node:crypto"
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { LinkClient } from "../../dist/link/client.js"
import { encodeFrame, frameDecoder, GREETING } from "../../dist/link/framing.js"
import { packetsOf } from "../../dist/link/packets.js"
import { readPanel } from "../../dist/link/panel.js"
import { HEARTBEAT_MILLIS } from "../../src/cabinet/protocol.ts"
import { LargeStage } from "../support/stage.js"
import { Terminal } from "../support/terminal.js"
import { lampsOnPins, servicePin, UartTerminal, wireButton, wireChain, wireI2c } from "./parts.js"
import { Pico, writeUf2 } from "./pico.js"

const { PICO_RUNTIME, PICO_BOOTROM } = process.env

/** Why the emulator cannot run, if it cannot. */
export const absent =
    ![PICO_RUNTIME, PICO_BOOTROM].every(path => path && existsSync(path)) &&
    "PICO_RUNTIME and PICO_BOOTROM do not name the stock runtime and a boot ROM"

export const boardFile = id => JSON.parse(readFileSync(`boards/${id}.board.json`))

/** The UF2 that `npm run bundle` makes of a board file. It is kept until any input changes. */
export function bundle(file) {
    const hash = createHash("sha256").update(JSON.stringify(file))
    for (const path of [PICO_RUNTIME, `dist/${file.screen ? "handheld" : "firmware"}.devs`])
        hash.update(readFileSync(path))
    const path = `.devicescript/emulator/${hash.digest("hex").slice(0, 12)}.uf2`
    if (!existsSync(path)) {
        // Another test may be making the same image, so it gets its name only once it is whole.
        const folder = `${path}-${process.pid}`
        const board = `${folder}/emulated.board.json`
        mkdirSync(folder, { recursive: true })
        writeFileSync(board, JSON.stringify(file))
        const args = ["--board", board, "--runtime", PICO_RUNTIME, "--out", folder]
        execFileSync(process.execPath, ["dist/board/bundle.js", ...args])
        renameSync(`${folder}/emulated.uf2`, path)
        rmSync(folder, { recursive: true })
    }
    return readFileSync(path)
}

/** A terminal on the Pico's USB port, through the link code of `qbert play`. */
class UsbTerminal {
    screen = new Terminal()
    /** With the option `pictures`, this is set instead. */
    stage = new LargeStage()
    onOutput = () => {}
    onPacket = () => {}
    onFrame = () => {}
    /** The board's log, as sent over USB. */
    log = ""
    silent = false

    constructor(pico, { pictures, ...options }) {
        const send = frame => this.silent || pico.usb.write(encodeFrame(frame))
        const onOutput = bytes => {
            this.screen.write(bytes)
            this.onOutput(bytes)
        }
        const onStage = bytes => {
            this.stage.read(bytes, pico.millis)
            this.onOutput(bytes)
        }
        const client = (this.client = new LinkClient(send, {
            ...options,
            onOutput,
            onStage: pictures && onStage,
            large: true,
        }))
        /** What is read, in either form. */
        this.text = () => (pictures ? this.stage.text : this.screen.text)
        this.pico = pico
        pico.usb.onData = frameDecoder(
            frame => {
                this.onFrame(frame)
                for (const packet of packetsOf(frame)) {
                    client.receive(packet)
                    this.onPacket(packet)
                }
            },
            line => (this.log += `${line}\n`),
        )
        const beat = () => {
            if (pico.usb.open && !client.address) pico.usb.write(GREETING)
            client.heartbeat()
            pico.after(HEARTBEAT_MILLIS, beat)
        }
        client.attach()
        pico.after(HEARTBEAT_MILLIS, beat)
    }

    /** Sends keys, and tells when they went. */
    type(keys) {
        this.client.type(Buffer.from(keys))
        return this.pico.millis
    }
}

/** An emulated Pico with everything wired that its board file provides for. */
export class EmulatedCabinet {
    /** `host` is the link's options, null for a bare cable or false for none; `baud` plugs in the UART chip. */
    constructor({
        file = boardFile("qbert_pico"),
        flash,
        host = { seed: 1 },
        baud,
        chips = 2,
        ...options
    } = {}) {
        const pico = (this.pico = new Pico(flash ?? writeUf2(bundle(file)), {
            usb: host !== false,
            ...options,
        }))
        this.file = file
        if (file.i2c) this.i2c = wireI2c(pico, file)
        if (servicePin(file, "pause")) this.press = wireButton(pico, servicePin(file, "pause"))
        this.uart = new UartTerminal(pico, this.i2c, baud)
        if (baud) this.uart.plugIn()
        if (host) this.usb = new UsbTerminal(pico, host)
        if ("SR_LATCH" in file.pins) this.chain = wireChain(pico, file, chips)
    }

    /** The levels that reach the panel. */
    get lamps() {
        const { chain } = this
        return chain
            ? chain.outputs[0] | (chain.outputs[1] << 8)
            : lampsOnPins(this.pico, this.file)
    }

    get panel() {
        return readPanel(this.lamps)
    }

    run(millis) {
        this.pico.run(millis)
    }

    /** Runs until a terminal shows `pattern`, and tells how long that took. */
    await(terminal, pattern, limit = 3000) {
        const start = this.pico.millis
        this.pico.run(limit, () => pattern.test(terminal.text()))
        const log = (this.usb ?? this.pico).log.replace(/^> *\n/gm, "").slice(-800)
        assert.match(terminal.text(), pattern, `${terminal.text()}\n${log}`)
        return this.pico.millis - start
    }
}
