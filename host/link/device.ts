import {
    CMD_GET_REG,
    CMD_SET_REG,
    jdpack,
    Packet,
    SettingsCmd,
    SRV_DEVICE_SCRIPT_MANAGER,
    SRV_SETTINGS,
} from "jacdac-ts"
import { UserError } from "../errors"
import { type Address, announced, commandFrame, isAt, packetsOf, SETTING } from "./packets"
import type { SerialTransport } from "./serial"

/** Long enough for an ESP32 that opening its port has reset. */
export const ANSWER_MILLIS = 3500
const RETRY_MILLIS = 500

export class NoAnswer extends UserError {}

/** Resolves with the first value that `pick` finds in a packet, or with none after `millis`. */
export function firstPacket<T>(
    transport: SerialTransport,
    millis: number,
    pick: (packet: Packet) => T | undefined,
): Promise<T | undefined> {
    return new Promise(resolve => {
        const finish = (found?: T): void => {
            stopListening()
            clearTimeout(timer)
            resolve(found)
        }
        const timer = setTimeout(finish, millis)
        const stopListening = transport.listen(frame => {
            const found = packetsOf(frame).map(pick).find(Boolean)
            if (found) finish(found)
        })
    })
}

/** The DeviceScript runtime on a board: its name, its program's manager and its settings. */
export class Device {
    private constructor(
        readonly transport: SerialTransport,
        readonly manager: Address,
        readonly settings: Address,
    ) {}

    /** The runtime behind a port, if one announces itself within `millis`. */
    static find(transport: SerialTransport, millis = ANSWER_MILLIS): Promise<Device | undefined> {
        return firstPacket(transport, millis, packet => {
            const manager = announced(packet, SRV_DEVICE_SCRIPT_MANAGER)
            const settings = announced(packet, SRV_SETTINGS)
            return manager && settings && new Device(transport, manager, settings)
        })
    }

    /** Unique to the chip, and the same after any flashing. */
    get id(): string {
        return this.manager.device
    }

    /** Sends a command once, and resolves with its reply. */
    async call(to: Address, code: number, data: Uint8Array, millis: number): Promise<Packet> {
        return this.exchange(commandFrame(to, code, data), 1, millis, isReply(to, code))
    }

    async read(service: number, register: number): Promise<Uint8Array> {
        const [to, code] = [{ device: this.id, service }, CMD_GET_REG | register]
        return (await this.repeat(commandFrame(to, code), isReply(to, code))).data
    }

    async setFlag(register: number, on: boolean): Promise<void> {
        await this.deliver(this.manager, CMD_SET_REG | register, Uint8Array.of(Number(on)))
    }

    /** Sends a command until the board acknowledges it. */
    async deliver(to: Address, code: number, data: Uint8Array): Promise<void> {
        const frame = commandFrame(to, code, data, { acknowledge: true })
        const checksum = frame[0] + (frame[1] << 8)
        await this.repeat(frame, packet => packet.isCRCAck && packet.serviceCommand === checksum)
    }

    /** A setting's text, or `""`. */
    async getSetting(key: string): Promise<string> {
        const answers = isReply(this.settings, SettingsCmd.Get)
        const reply = await this.repeat(
            commandFrame(this.settings, SettingsCmd.Get, jdpack("s", [key])),
            packet => answers(packet) && packet.jdunpack<string[]>(SETTING)[0] === key,
        )
        return reply.jdunpack<string[]>(SETTING).at(1) ?? ""
    }

    async setSetting(key: string, value: string): Promise<void> {
        await this.deliver(this.settings, SettingsCmd.Set, jdpack(SETTING, [key, value]))
    }

    /** For a command that may safely arrive twice. */
    private repeat(frame: Uint8Array, answers: (packet: Packet) => boolean): Promise<Packet> {
        return this.exchange(frame, 10, RETRY_MILLIS, answers)
    }

    private async exchange(
        frame: Uint8Array,
        attempts: number,
        millis: number,
        answers: (packet: Packet) => boolean,
    ): Promise<Packet> {
        for (let attempt = 0; attempt < attempts; attempt++) {
            const reply = firstPacket(this.transport, millis, it => (answers(it) ? it : undefined))
            this.transport.send(frame)
            const packet = await reply
            if (packet) return packet
        }
        throw new NoAnswer("The board has stopped answering. Check the cable and try again.")
    }
}

function isReply(from: Address, code: number): (packet: Packet) => boolean {
    return packet => packet.isReport && packet.serviceCommand === code && isAt(packet, from)
}
