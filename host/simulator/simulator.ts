import { KEYS_A_PACKET, LinkClient } from "../link/client"
import { packetsOf } from "../link/packets"
import { type Panel, readPanel } from "../link/panel"
import { type CabinetOptions, VirtualCabinet } from "./cabinet"
import type { Firmware } from "./vm"

/** By then the firmware has announced itself and drawn its title. */
const BOOT_MILLIS = 1000

export interface SimulatorOptions extends CabinetOptions {
    /** A whole number that every game starts from. Without it, the virtual clock is the seed. */
    seed?: number
    /** Gets the bytes for the terminal. */
    onOutput?: (bytes: Uint8Array) => void
}

/** The firmware on a virtual clock, with a terminal attached. */
export class Simulator {
    private readonly client: LinkClient

    private constructor(
        /** @internal */
        readonly cabinet: VirtualCabinet,
        { seed, onOutput }: SimulatorOptions,
    ) {
        const client = new LinkClient(frame => cabinet.vm.receive(frame), { seed, onOutput })
        this.client = client
        cabinet.onFrame = frame => packetsOf(frame).forEach(packet => client.receive(packet))
        cabinet.onBeat = () => client.heartbeat()
        client.attach()
        cabinet.advance(BOOT_MILLIS)
    }

    /** @internal */
    static async start(firmware: Firmware, options: SimulatorOptions): Promise<Simulator> {
        const { seed, flash } = options
        if (seed !== undefined && !Number.isSafeInteger(seed)) {
            throw new TypeError(`The seed must be a whole number, not ${JSON.stringify(seed)}.`)
        }
        if (flash !== undefined && !(flash instanceof Uint8Array)) {
            throw new TypeError("flash must be the Uint8Array from an earlier simulator.")
        }
        return new Simulator(await VirtualCabinet.powerUp(firmware, options), options)
    }

    get panel(): Panel {
        return readPanel(this.client.state.lamps)
    }

    /** The board's storage as it is now. */
    get flash(): Uint8Array {
        return this.cabinet.vm.flash.slice()
    }

    /** Lets virtual time pass. Rejects if the firmware panics. */
    advance(millis: number): Promise<void> {
        return new Promise(resolve => {
            if (!Number.isFinite(millis) || millis < 0) {
                throw new RangeError(
                    `Time can only advance by zero or more milliseconds, not ${millis}.`,
                )
            }
            resolve(this.cabinet.advance(millis))
        })
    }

    /** Sends bytes as a terminal would. */
    type(keys: string | Uint8Array): void {
        const bytes = typeof keys === "string" ? new TextEncoder().encode(keys) : keys
        for (let i = 0; i < bytes.length; i += KEYS_A_PACKET) {
            this.client.type(bytes.subarray(i, i + KEYS_A_PACKET))
        }
    }

    /** Presses and releases a button of the cabinet. */
    press(button: string): void {
        this.cabinet.parts.press(button)
    }
}
