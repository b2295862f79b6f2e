import {
    ButtonEvent,
    BuzzerCmd,
    CMD_EVENT_COUNTER_MASK,
    CMD_EVENT_COUNTER_POS,
    CMD_EVENT_MASK,
    jdpack,
    type Packet,
    SRV_BUTTON,
    SRV_BUZZER,
} from "jacdac-ts"
import { isAt, reportFrame } from "../link/packets"

const DEVICE = "5142657274506172"
const BUTTONS = ["pause"]
const BUZZER = { device: DEVICE, service: BUTTONS.length + 1 }
/** The restart counter of a device that has been up for a while. */
const STEADY = 0xf

/** The simulator has no pins, so its button and buzzer are a Jacdac device that the firmware binds to. */
export class Parts {
    private events = 0

    constructor(
        private readonly send: (frame: Uint8Array) => void,
        private readonly onTone: ((hertz: number, millis: number) => void) | undefined,
    ) {}

    receive(packet: Packet): void {
        if (packet.serviceCommand !== BuzzerCmd.PlayTone || !isAt(packet, BUZZER)) return
        const [period, , millis] = packet.jdunpack<number[]>("u16 u16 u16")
        this.onTone?.(1e6 / period, millis)
    }

    /** The runtime forgets a device that is silent for two seconds. */
    announce(): void {
        const words = [
            STEADY,
            ...BUTTONS.map(() => SRV_BUTTON),
            ...(this.onTone ? [SRV_BUZZER] : []),
        ]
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
