import { HEARTBEAT_MILLIS } from "../../src/cabinet/protocol"
import { Parts } from "./parts"
import { type Firmware, Vm } from "./vm"

/** The VM with the cabinet's parts plugged in. */
export class VirtualCabinet {
    readonly parts: Parts
    /** Called every `HEARTBEAT_MILLIS` of virtual time. */
    onBeat: () => void = () => {}
    private nextBeat = 0

    private constructor(readonly vm: Vm) {
        this.parts = new Parts(frame => vm.receive(frame))
    }

    static async powerUp(firmware: Firmware, flash?: Uint8Array): Promise<VirtualCabinet> {
        return new VirtualCabinet(await Vm.powerUp(firmware, flash))
    }

    advance(millis: number): void {
        const end = this.vm.now + millis
        while (this.nextBeat <= end) {
            this.vm.runUntil(this.nextBeat)
            this.nextBeat += HEARTBEAT_MILLIS
            this.parts.announce()
            this.onBeat()
        }
        this.vm.runUntil(end)
    }
}
