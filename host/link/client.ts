import { jdpack, type Packet } from "jacdac-ts"
import { Mode } from "../../src/cabinet/mode"
import { DARK } from "../../src/cabinet/panel"
import {
    BOX_MARK,
    Command,
    GAME_SHIFT,
    HelloFlag,
    LINK_SERVICE,
    Report,
    SCREEN_HEADER,
} from "../../src/cabinet/protocol"
import { type Address, announced, commandFrame, isAt } from "./packets"

/** A Pico decodes this many bytes in about 5 ms. */
export const KEYS_A_PACKET = 32

export interface ClientOptions {
    /** Every game starts from this seed, not from the board's timer. */
    seed?: number
    /** Start in the plain theme. */
    plain?: boolean
    /** Gets the bytes for the terminal. */
    onOutput?: (bytes: Uint8Array) => void
    /** Called when the panel's lamps, the mode or the chosen game have changed. */
    onChange?: (state: CabinetState) => void
    /** Gets the face of the bomb's box when it changes: its lamp bytes, then the LCD's text. */
    onBox?: (face: Uint8Array) => void
}

export interface CabinetState {
    readonly lamps: number
    readonly mode: Mode
    /** From 0, in the title's order. */
    readonly game: number
}

/** The computer's end of the link. It keeps no time: its owner calls `heartbeat`. */
export class LinkClient {
    state: CabinetState = { lamps: DARK, mode: Mode.Off, game: 0 }
    /** Where the firmware is, once it has announced itself. */
    address: Address | undefined
    private attached = false
    private sequence: number | undefined

    constructor(
        private readonly send: (frame: Uint8Array) => void,
        private readonly options: ClientOptions,
    ) {}

    /** Tells the firmware that a terminal is here, which brings a full repaint. */
    attach(): void {
        this.attached = true
        this.sequence = undefined
        this.heartbeat()
    }

    /** Tells the firmware that the terminal has gone, which pauses a game. */
    detach(): void {
        if (this.attached) this.command(Command.Goodbye)
        this.attached = false
    }

    repaint(): void {
        this.hello(HelloFlag.Repaint)
    }

    heartbeat(): void {
        this.hello(this.sequence === undefined ? HelloFlag.Repaint : 0)
    }

    /** Sends up to `KEYS_A_PACKET` bytes from the keyboard. */
    type(bytes: Uint8Array): void {
        this.command(Command.Keys, bytes)
    }

    /** Works a contact of the bomb's box. */
    contact(contact: number, closed: boolean): void {
        this.command(Command.Contact, Uint8Array.of(contact, Number(closed)))
    }

    receive(packet: Packet): void {
        if (this.address === undefined) {
            this.address = announced(packet, LINK_SERVICE)
            this.heartbeat()
        } else if (this.attached && packet.isReport && isAt(packet, this.address)) {
            if (packet.serviceCommand !== Report.Screen) return
            if (packet.data[3] === BOX_MARK) this.options.onBox?.(packet.data.slice(SCREEN_HEADER))
            else this.receiveScreen(packet.data)
        }
    }

    private receiveScreen(data: Uint8Array): void {
        const lost = this.sequence !== undefined && data[0] !== ((this.sequence + 1) & 0xff)
        const lamps = data[1] | (data[2] << 8)
        const [mode, game] = [data[3] & ((1 << GAME_SHIFT) - 1), data[3] >> GAME_SHIFT]
        const changed =
            lamps !== this.state.lamps || mode !== this.state.mode || game !== this.state.game
        this.sequence = data[0]
        this.state = { lamps, mode, game }
        if (lost) this.repaint()
        this.options.onOutput?.(data.subarray(SCREEN_HEADER).filter(byte => byte !== 0))
        if (changed) this.options.onChange?.(this.state)
    }

    private hello(flags: number): void {
        if (!this.attached) return
        const { seed, plain, onBox } = this.options
        if (onBox) flags |= HelloFlag.Box
        if (plain) flags |= HelloFlag.Plain
        if (seed !== undefined) flags |= HelloFlag.Seeded
        this.command(
            Command.Hello,
            jdpack("u8 u8 i32", [flags, this.sequence ?? 0, (seed ?? 0) | 0]),
        )
    }

    private command(code: Command, data?: Uint8Array): void {
        if (this.address) this.send(commandFrame(this.address, code, data))
    }
}
