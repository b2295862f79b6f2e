import {
    ButtonEvent,
    CMD_EVENT_COUNTER_MASK,
    CMD_EVENT_COUNTER_POS,
    CMD_EVENT_MASK,
    jdpack,
    SRV_BUTTON,
} from "jacdac-ts"
import { reportFrame } from "../link/packets"

const DEVICE = "5142657274506172"
const BUTTONS = ["pause"]
const SERVICES = BUTTONS.map(() => SRV_BUTTON)
/** The restart counter of a device that has been up for a while. */
const STEADY = 0xf

/** The simulator has no pins, so its button is a Jacdac device that the firmware binds to. */
export class Parts {
    private events = 0

    constructor(private readonly send: (frame: Uint8Array) => void) {}

    /** The runtime forgets a device that is silent for two seconds. */
    announce(): void {
        const words = [STEADY, ...SERVICES]
        const data = jdpack("u32 ".repeat(words.length).trim(), words)
        this.send(reportFrame({ device: DEVICE, service: 0 }, 0, data))
    }

    press(name: string): void {
        const service = BUTTONS.indexOf(name) + 1
        if (service === 0) {
            throw new RangeError(
                `There is no button "${name}". The cabinet has: ${BUTTONS.join(", ")}.`,
            )
        }
        for (const event of [ButtonEvent.Down, ButtonEvent.Up]) {
            this.events = (this.events + 1) & CMD_EVENT_COUNTER_MASK
            const code = CMD_EVENT_MASK | (this.events << CMD_EVENT_COUNTER_POS) | event
            this.send(reportFrame({ device: DEVICE, service }, code))
        }
    }
}
