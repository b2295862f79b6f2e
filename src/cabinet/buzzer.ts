import * as ds from "@devicescript/core"

const PLAY_TONE = 0x80
/** The periods of the twelve semitones from 220 Hz up, in µs, as u16. */
const PERIODS = hex`c111 c210 d20f ee0e 180e 4d0d 8e0c da0b 2f0b 8f0a f709 6809`

const role: ds.Role = new ds.Buzzer("buzzer[int:0]")
// The library's handler would spend half a millisecond on each announcement.
role._onPacket = async () => {}

export function hasBuzzer(): boolean {
    return role.isBound
}

/** Starts a note, `semitones` above 220 Hz. */
export async function tone(semitones: number, millis: number): Promise<void> {
    const period = PERIODS.getAt(2 * (semitones % 12), "u16") >> Math.idiv(semitones, 12)
    const command = Buffer.alloc(6)
    command.setAt(0, "u16", period)
    command.setAt(2, "u16", period >> 1)
    command.setAt(4, "u16", millis)
    await role.sendCommand(PLAY_TONE, command)
}
