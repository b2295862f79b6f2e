import { USBCDC } from "rp2040js"

const DATA_ENDPOINT = 2
const SET_DTR_AND_RTS = Uint8Array.of(0x21, 0x22, 3, 0, 0, 0, 0, 0)

/** The time that a bulk packet spends on a full-speed wire. */
const wireMillis = bytes => (bytes + 13) / 1500

/** The host's end of a Pico's USB serial port, opened as soon as it appears. */
export class UsbCable {
    onData = () => {}
    open = false
    #pico
    #controller
    #unsent = []
    #room = 0

    constructor(pico) {
        const controller = (this.#controller = pico.mcu.usbCtrl)
        this.#pico = pico
        const cdc = new USBCDC(controller)
        // rp2040js addresses this request to the device, where the runtime wants the interface.
        cdc.cdcSetControlLineState = () => {
            cdc.initialized = this.open = true
            controller.sendSetupPacket(SET_DTR_AND_RTS)
        }
        // In rp2040js packets take no time either way.
        const release = controller.indicateBufferReady.bind(controller)
        controller.indicateBufferReady = (endpoint, out) =>
            (out || endpoint !== DATA_ENDPOINT) && release(endpoint, out)
        cdc.onSerialData = bytes =>
            pico.after(wireMillis(bytes.length), () => {
                pico.stir(0.3)
                release(DATA_ENDPOINT, false)
                this.onData(bytes)
            })
        controller.onEndpointRead = (endpoint, size) => {
            if (endpoint !== DATA_ENDPOINT) return
            this.#room = size
            this.write([])
        }
    }

    write(bytes) {
        this.#unsent.push(...bytes)
        if (this.#room === 0 || this.#unsent.length === 0) return
        const packet = Uint8Array.from(this.#unsent.splice(0, this.#room))
        this.#room = 0
        this.#pico.stir(0.5)
        this.#controller.endpointReadDone(DATA_ENDPOINT, packet, 1000 * wireMillis(packet.length))
    }
}
