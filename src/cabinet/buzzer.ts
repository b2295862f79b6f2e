import * as ds from "@devicescript/core"
import { canSend, countPacket } from "../loop/packets"
import { Need } from "../loop/tuning"
import type { Buzzer } from "./cabinet"

const PLAY_TONE = 0x80

/** `onFitted` is called once the runtime has found a buzzer, which may be a second after power-up. */
export function createBuzzer(onFitted: () => void): Buzzer {
    const role: ds.Role = new ds.Buzzer("buzzer[int:0]")
    const command = Buffer.alloc(6)
    const buzzer: Buzzer = { fitted: false, play }

    async function play(period: number, millis: number): Promise<void> {
        if (!canSend(Need.Note)) return
        countPacket()
        command.setAt(0, "u16", period)
        command.setAt(2, "u16", period >> 1)
        command.setAt(4, "u16", millis)
        await role.sendCommand(PLAY_TONE, command)
    }

    role._onPacket = async () => {
        if (buzzer.fitted || !role.isBound) return
        buzzer.fitted = true
        onFitted()
    }
    return buzzer
}
