import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { plugIn } from "./pty.js"
import { scratchFolder } from "./tmux.js"

/** A Linux computer's USB ports, as a command that is run with `env` finds them through udevadm. */
export class Computer {
    #t
    #ports = new Map()

    constructor(t) {
        this.#t = t
        this.bin = scratchFolder(t)
        this.env = { PATH: `${this.bin}:${process.env.PATH}` }
        this.#list()
    }

    /** Plugs in a device with the USB ids `vendor:product`. */
    async plugIn(device, ids, name) {
        const cable = await plugIn(this.#t, device, name)
        const [vendor, product] = ids.split(":")
        const facts = [`DEVNAME=${cable.path}`, `ID_VENDOR_ID=${vendor}`, `ID_MODEL_ID=${product}`]
        this.#ports.set(name, [`P: /${name}`, `N: ${name}`, ...facts.map(fact => `E: ${fact}`)])
        this.#list()
        return {
            path: cable.path,
            unplug: () => {
                this.#ports.delete(name)
                this.#list()
                return cable.unplug()
            },
        }
    }

    /** Plugs in something that is not the board, by default the UART's adapter. It counts bytes. */
    async plugInAdapter(ids = "1a86:7523", name = "ttyUSB7") {
        const adapter = { received: 0, write: bytes => (adapter.received += bytes.length) }
        await this.plugIn(adapter, ids, name)
        return adapter
    }

    /** An esptool that writes nothing, but like the real one fails on a port that is locked. */
    installEsptool() {
        this.#install("esptool", '[ "$1" = version ] || flock -n "$4" echo "esptool $*"')
    }

    #list() {
        this.#install("udevadm", `echo '${[...this.#ports.values()].flat().join("\n")}'`)
    }

    #install(name, script) {
        writeFileSync(join(this.bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
    }
}
