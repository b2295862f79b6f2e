import { ControlAnnounceFlags, jdpack, type Packet } from "jacdac-ts"
import { DARK } from "../../src/cabinet/panel"
import {
    Command,
    Content,
    Header,
    HelloFlag,
    LINK_SERVICE,
    REPORT,
} from "../../src/cabinet/protocol"
import { type Key, TAP_BYTE } from "../../src/input/keys"
import { Mode } from "../../src/shell/mode"
import { type Address, announced, commandFrame, isAt } from "./packets"

/** A Pico decodes this many bytes in about 5 ms. */
export const KEYS_PER_PACKET = 32

/** Jacdac's restart counter stops here. */
const STEADY = ControlAnnounceFlags.RestartCounterSteady

/** What a player can ask for on the command line. */
export interface StartOptions {
    /** Every game starts from this seed, not from the board's timer. */
    seed?: number
    /** Start this game at once. It counts from 0, in the title's order. */
    game?: number
    level?: number
    /** Start in text, even with `onStage`. */
    text?: boolean
    /** Start in pictures, whatever the terminal is thought to lack. */
    pictures?: boolean
}

export interface ClientOptions extends StartOptions {
    /** Start in the plain theme. */
    plain?: boolean
    /** `onStage` is painted with the large art. */
    large?: boolean
    /** Gets the bytes for the terminal. */
    onOutput?: (bytes: Uint8Array) => void
    /** Gets the stage's records. Without it there is only text. */
    onStage?: (bytes: Uint8Array) => void
    /** A packet is missing. A repaint has been asked for. */
    onLoss?: () => void
    onChange?: (state: CabinetState) => void
    /** Gets what the game that has the box wants a page to show. */
    onBox?: (data: Uint8Array) => void
}

export interface CabinetState {
    readonly lamps: number
    readonly mode: Mode
    /** From 0, in the title's order. */
    readonly game: number
    /** `Situation` flags. */
    readonly situation: number
}

/** The computer's end of the link. It keeps no time: its owner calls `heartbeat`. */
export class LinkClient {
    state: CabinetState = { lamps: DARK, mode: Mode.Off, game: 0, situation: 0 }
    /** Where the firmware is, once it has announced itself. */
    address: Address | undefined
    private attached = false
    private sequence: number | undefined
    /** Jacdac's restart counter, which rises with each announcement. */
    private age = 0
    private gameToStart: number | undefined

    constructor(
        private readonly send: (frame: Uint8Array) => void,
        private readonly options: ClientOptions,
    ) {
        this.gameToStart = options.game
    }

    /** Tells the firmware that a terminal is here, which brings a full repaint. */
    attach(): void {
        // The firmware takes new options only from a terminal that it does not have yet.
        if (!this.attached) this.command(Command.Goodbye)
        this.attached = true
        this.sequence = undefined
        this.heartbeat()
    }

    /** Tells the firmware that the terminal has gone, which pauses a game. */
    detach(): void {
        if (this.attached) this.command(Command.Goodbye)
        this.attached = false
    }

    /** Tells the firmware that the player will not be back, so that it enters the score. */
    leave(): void {
        this.command(Command.Leave)
    }

    repaint(): void {
        this.hello(HelloFlag.Repaint)
    }

    heartbeat(): void {
        this.hello(this.sequence === undefined ? HelloFlag.Repaint : 0)
    }

    /** Sends up to `KEYS_PER_PACKET` bytes from the keyboard. */
    type(bytes: Uint8Array): void {
        this.command(Command.Keys, bytes)
    }

    /** Sends a key that a finger or a mouse has pressed. */
    tap(key: Key): void {
        this.type(Uint8Array.of(TAP_BYTE, key))
    }

    /** Works a contact of the box. */
    contact(contact: number, closed: boolean): void {
        this.command(Command.Contact, Uint8Array.of(contact, Number(closed)))
    }

    /** Tells which `PadButton`s of a game controller are down. */
    pad(buttons: number): void {
        this.command(Command.Pad, jdpack("u16", [buttons]))
    }

    receive(packet: Packet): void {
        if (this.address === undefined) {
            this.address = announced(packet, LINK_SERVICE)
            if (this.attached) this.command(Command.Goodbye)
            return this.heartbeat()
        }
        if (announced(packet, LINK_SERVICE)?.device === this.address.device) this.checkAge(packet)
        if (!this.attached || !packet.isReport || !isAt(packet, this.address)) return
        if (packet.serviceCommand !== REPORT) return
        const content: Content = packet.data[Header.Content]
        if (content === Content.Box) this.options.onBox?.(packet.data.slice(1))
        else if (content !== Content.Build) this.receiveScreen(content, packet.data)
    }

    /** After a reset the packets' numbers start again, and may agree with the last one by chance. */
    private checkAge(announcement: Packet): void {
        const age = announcement.data[0] & STEADY
        if (age <= this.age && age < STEADY) this.repaint()
        this.age = age
    }

    private receiveScreen(content: Content, data: Uint8Array): void {
        const { onOutput, onStage, onLoss, onChange } = this.options
        const sequence = data[Header.Sequence]
        const lost = this.sequence !== undefined && sequence !== ((this.sequence + 1) & 0xff)
        const state = {
            lamps: data[Header.Lamps] | (data[Header.Lamps + 1] << 8),
            mode: data[Header.Mode],
            game: data[Header.Game],
            situation: data[Header.Situation],
        }
        const changed = JSON.stringify(state) !== JSON.stringify(this.state)
        const bytes = data.subarray(Header.Bytes).filter(byte => byte !== 0)
        this.sequence = sequence
        this.state = state
        this.gameToStart = undefined
        if (lost) {
            onLoss?.()
            this.repaint()
        }
        if (content === Content.Stage) onStage?.(bytes)
        else onOutput?.(bytes)
        if (changed) onChange?.(state)
    }

    private hello(flags: number): void {
        if (!this.attached) return
        const { seed, level = 1, plain, text, pictures, large, onStage, onBox } = this.options
        if (onBox) flags |= HelloFlag.Box
        if (onStage) flags |= HelloFlag.Pictures
        if (text) flags |= HelloFlag.Text
        if (large) flags |= HelloFlag.Large
        if (pictures && onStage) flags |= HelloFlag.InPictures
        if (plain) flags |= HelloFlag.Plain
        if (seed !== undefined) flags |= HelloFlag.Seeded
        const values = [
            flags,
            this.sequence ?? 0,
            (seed ?? 0) | 0,
            (this.gameToStart ?? -1) + 1,
            level,
        ]
        this.command(Command.Hello, jdpack("u8 u8 i32 u8 u8", values))
    }

    private command(code: Command, data?: Uint8Array): void {
        if (this.address) this.send(commandFrame(this.address, code, data))
    }
}
