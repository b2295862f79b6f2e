import { CMD_GET_REG, crc, DeviceScriptManagerCmd, DeviceScriptManagerReg } from "jacdac-ts"
import { loadFirmware } from "../../dist/firmware.js"
import { encodeFrame, frameDecoder, isForPort } from "../../dist/link/framing.js"
import { packetsOf } from "../../dist/link/packets.js"
import { VirtualCabinet } from "../../dist/simulator/cabinet.js"
import { RealTimeTransport } from "../../dist/simulator/realtime.js"

const GET_VERSION = CMD_GET_REG | DeviceScriptManagerReg.RuntimeVersion
/** After the headers of the frame and the packet, and the patch number. */
const MINOR_OFFSET = 18

/** The simulator in real time, as the far end of a board's USB serial port. */
export class SimulatedPort {
    /** Gets the bytes that the board sends. */
    onData = () => {}
    /** May drop or spoil the bytes of a frame on their way out. */
    spoil = bytes => bytes
    /** How long the board is deaf and dumb while it erases room for a program. */
    eraseMillis = 0
    /** If set, the minor version that its runtime claims. */
    runtimeMinor
    #greeted = false
    #erasing = false
    write = frameDecoder(frame => {
        const { serviceCommand, size } = packetsOf(frame)[0]
        if (isForPort(frame)) this.#greeted = true
        else if (serviceCommand === DeviceScriptManagerCmd.DeployBytecode && size === 4) {
            this.#erasing = true
            setTimeout(() => {
                this.#erasing = false
                this.transport.send(frame)
            }, this.eraseMillis)
        } else if (!this.#erasing) this.transport.send(frame)
    })

    /** Powers up, or resets. */
    async boot(program = undefined) {
        this.#greeted = false
        await this.transport?.close()
        this.cabinet = await VirtualCabinet.powerUp(program ?? (await loadFirmware()), {
            flash: this.cabinet?.vm.flash,
        })
        this.cabinet.vm.onLog = line => this.onData(Buffer.from(`${line}\n`))
        this.transport = new RealTimeTransport(this.cabinet)
        // A board outlives a panic of its program, and so does its VM.
        this.cabinet.vm.onPanic = () => {}
        this.transport.listen(
            frame => this.#send(frame),
            error => {
                throw error
            },
        )
        return this
    }

    close() {
        return this.transport.close()
    }

    #send(frame) {
        const { serviceCommand, size } = packetsOf(frame)[0]
        if (this.runtimeMinor !== undefined && serviceCommand === GET_VERSION && size === 4) {
            frame[MINOR_OFFSET] = this.runtimeMinor
            const sum = crc(frame.subarray(2))
            frame.set([sum, sum >> 8])
        }
        if (this.#greeted && !this.#erasing) this.onData(this.spoil(encodeFrame(frame)))
    }
}
