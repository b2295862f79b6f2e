import { loadFirmware } from "../../dist/firmware.js"
import { VirtualCabinet } from "../../dist/simulator/cabinet.js"
import { RealTimeWire } from "../../dist/simulator/realtime.js"
import { encodeFrame, frameDecoder, isForBridge } from "./usb-bridge.js"

/** The simulator in real time, as the far end of a board's USB serial port. */
export class SimulatedPort {
    /** Gets the bytes that the board sends. */
    onData = () => {}
    /** May drop or spoil the bytes of a frame on their way out. */
    spoil = bytes => bytes
    write = frameDecoder(frame => (isForBridge(frame) ? this.#send(frame) : this.wire.send(frame)))

    /** Powers up, or resets. */
    async boot() {
        await this.wire?.close()
        this.cabinet = await VirtualCabinet.powerUp(await loadFirmware(), {
            flash: this.cabinet?.vm.flash,
        })
        this.cabinet.vm.onLog = line => this.onData(Buffer.from(`${line}\n`))
        this.wire = new RealTimeWire(this.cabinet)
        // A board outlives a panic of its program, and so does its VM.
        this.cabinet.vm.onPanic = () => {}
        this.wire.listen(
            frame => this.#send(frame),
            error => {
                throw error
            },
        )
        return this
    }

    close() {
        return this.wire.close()
    }

    #send(frame) {
        this.onData(this.spoil(encodeFrame(frame)))
    }
}
