import type { Art } from "../catalogue"
import { KEYS_PER_PACKET, LinkClient } from "../link/client"
import { packetsOf } from "../link/packets"
import { type Panel, readPanel } from "../link/panel"
import { FRAME_MILLIS, TerminalOutput } from "../terminal/output"
import { type CabinetOptions, VirtualCabinet } from "./cabinet"
import type { Firmware } from "./vm"

/** By then the firmware has announced itself and drawn its title. */
const BOOT_MILLIS = 1000

export interface SimulatorOptions extends CabinetOptions {
    /** A whole number that every game starts from. Without it, the virtual clock is the seed. */
    seed?: number
    /** Gets the bytes for the terminal. */
    onOutput?: (bytes: Uint8Array) => void
    /** Makes those the picture of an 80x24 terminal with true colour, in place of text. */
    pictures?: boolean
    /** @internal */
    level?: number
}

/** The firmware on a virtual clock, with a terminal attached. */
export class Simulator {
    /** @internal */
    readonly client: LinkClient
    private readonly output: TerminalOutput
    private readonly pictures: boolean
    private isInCallback = false

    private constructor(
        /** @internal */
        readonly cabinet: VirtualCabinet,
        art: Art,
        { seed, level, onOutput, pictures = false }: SimulatorOptions,
    ) {
        const write = (bytes: Uint8Array): void => {
            this.isInCallback = true
            try {
                onOutput?.(bytes)
            } finally {
                this.isInCallback = false
            }
        }
        const output = new TerminalOutput(art, write, true)
        const client = new LinkClient(frame => cabinet.vm.receive(frame), {
            seed,
            level,
            onOutput: bytes => output.text(bytes),
            onStage: pictures ? bytes => output.records(bytes, cabinet.vm.now) : undefined,
            onLoss: () => output.lose(),
        })
        this.client = client
        this.output = output
        this.pictures = pictures
        cabinet.onFrame = frame => packetsOf(frame).forEach(packet => client.receive(packet))
        cabinet.onBeat = () => client.heartbeat()
        client.attach()
    }

    /** @internal */
    static async start(
        firmware: Firmware,
        art: Art,
        options: SimulatorOptions,
    ): Promise<Simulator> {
        const { seed, flash } = options
        if (seed !== undefined && !Number.isSafeInteger(seed)) {
            throw new TypeError(`The seed must be a whole number, not ${JSON.stringify(seed)}.`)
        }
        if (flash !== undefined && !(flash instanceof Uint8Array)) {
            throw new TypeError("flash must be the Uint8Array from an earlier simulator.")
        }
        const simulator = new Simulator(
            await VirtualCabinet.powerUp(firmware, options),
            art,
            options,
        )
        await simulator.advance(BOOT_MILLIS)
        return simulator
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
        if (this.isInCallback || this.cabinet.vm.isRunning)
            throw new Error("advance() cannot be called from inside onOutput or onLog.")
        return this.run(millis)
    }

    /** Sends bytes as a terminal would. */
    type(keys: string | Uint8Array): void {
        const bytes = typeof keys === "string" ? new TextEncoder().encode(keys) : keys
        if (!(bytes instanceof Uint8Array))
            throw new TypeError(`type() takes a string or a Uint8Array, not ${typeof keys}.`)
        for (let i = 0; i < bytes.length; i += KEYS_PER_PACKET) {
            this.client.type(bytes.subarray(i, i + KEYS_PER_PACKET))
        }
    }

    /** Presses and releases a button of the cabinet. */
    press(button: string): void {
        this.cabinet.parts.press(button)
    }

    private async run(millis: number): Promise<void> {
        if (!Number.isFinite(millis) || millis < 0) {
            throw new RangeError(
                `Time can only advance by zero or more milliseconds, not ${millis}.`,
            )
        }
        const { cabinet, output } = this
        const end = cabinet.vm.now + millis
        do {
            cabinet.advance(Math.min(end - cabinet.vm.now, this.pictures ? FRAME_MILLIS : Infinity))
            if (cabinet.vm.hasReset) await cabinet.vm.restart()
            if (output.dueAt <= cabinet.vm.now) output.paint(cabinet.vm.now)
        } while (cabinet.vm.now < end)
    }
}
