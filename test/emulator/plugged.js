import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { encodeFrame, frameDecoder } from "../../dist/link/framing.js"
import { packetsOf } from "../../dist/link/packets.js"
import { EmulatedCabinet } from "./cabinet.js"
import { writeUf2 } from "./pico.js"

/** A Pico on a serial port, running no faster than real time, with a boot loader's drive. */
export class PluggedPico {
    onData = () => {}
    log = ""
    #closed = false
    /** By device: the runtime and the game each announce themselves. */
    #announcements = new Map()
    #sentAt = 0

    constructor(drive) {
        this.drive = drive
        void this.#run()
    }

    enterBootLoader() {
        this.flash = this.cabinet?.pico.flash
        this.cabinet = undefined
        writeFileSync(join(this.drive, "INFO_UF2.TXT"), "Board-ID: RPI-RP2")
    }

    write(bytes) {
        if (this.cabinet?.pico.usb.open) this.cabinet.pico.usb.write(bytes)
    }

    close() {
        this.#closed = true
    }

    boot(flash) {
        this.cabinet = new EmulatedCabinet({ flash, host: null })
        this.#announcements.clear()
        this.cabinet.pico.usb.onData = frameDecoder(
            frame => {
                const [packet] = packetsOf(frame)
                const at = this.cabinet.pico.millis
                if (packet?.isAnnounce)
                    this.#announcements.set(packet.deviceIdentifier, { frame, at })
                this.onData(encodeFrame(frame))
            },
            line => {
                this.log += `${line}\n`
                this.onData(`${line}\n`)
            },
        )
        // The emulator needs seconds for a boot that takes a Pico one.
        this.cabinet.run(1600)
    }

    /** A busy emulator is ten times slower than a Pico, so this keeps announcements at their real pace. */
    #repeatAnnouncements() {
        if (!this.cabinet || Date.now() - this.#sentAt < 500) return
        this.#sentAt = Date.now()
        for (const { frame, at } of this.#announcements.values())
            if (this.cabinet.pico.millis - at < 520) this.onData(encodeFrame(frame))
    }

    async #run() {
        while (!this.#closed) {
            const image = this.cabinet
                ? undefined
                : readdirSync(this.drive).find(name => name.endsWith(".uf2"))
            if (image) {
                await sleep(200)
                this.boot(writeUf2(readFileSync(join(this.drive, image)), this.flash))
                for (const name of readdirSync(this.drive)) rmSync(join(this.drive, name))
            }
            this.cabinet?.run(1.5)
            if (this.cabinet?.pico.resetting) this.boot(this.cabinet.pico.flash)
            this.#repeatAnnouncements()
            await sleep(1)
        }
    }
}
