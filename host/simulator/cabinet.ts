import { jdpack, SettingsCmd, SRV_SETTINGS } from "jacdac-ts"
import { Command, HEARTBEAT_MILLIS, LINK_SERVICE } from "../../src/cabinet/protocol"
import {
    type Address,
    announced,
    commandFrame,
    firmwareLines,
    packetsOf,
    SETTING,
    settingWritten,
} from "../link/packets"
import { Parts } from "./parts"
import { type Firmware, Vm } from "./vm"

/** Keeps the firmware's settings somewhere that outlasts the simulator. */
export interface SettingsStore {
    /** What to power up with, as pairs of a key and a value. */
    read(): [string, string][]
    /** The firmware has written this. */
    write(key: string, value: string): void
}

export interface CabinetOptions {
    /** The `flash` of an earlier simulator, to power the same board up again. */
    flash?: Uint8Array
    /** Gets each line of the firmware's `console.log`. */
    onLog?: (line: string) => void
    /** @internal */
    settings?: SettingsStore
    /**
     * Fits a buzzer, and gets its notes.
     * @internal
     */
    onTone?: (hertz: number, millis: number) => void
}

/** The VM with the cabinet's parts plugged in. */
export class VirtualCabinet {
    readonly parts: Parts
    /** Called every `HEARTBEAT_MILLIS` of virtual time. */
    onBeat: () => void = () => {}
    onFrame: (frame: Uint8Array) => void = () => {}
    private nextBeat = 0
    private link: Address | undefined

    private constructor(
        readonly vm: Vm,
        { settings, onTone, onLog }: CabinetOptions,
    ) {
        this.parts = new Parts(frame => vm.receive(frame), onTone)
        vm.onLog = firmwareLines(onLog)
        let storage: Address | undefined
        vm.onFrame = frame => {
            for (const packet of packetsOf(frame)) {
                storage ??= announced(packet, SRV_SETTINGS)
                this.link = announced(packet, LINK_SERVICE) ?? this.link
                this.parts.receive(packet)
                const written = settingWritten(packet, storage)
                if (written) settings?.write(...written)
            }
            this.onFrame(frame)
        }
        while (!storage) this.advance(1)
        for (const setting of settings?.read() ?? []) {
            vm.receive(commandFrame(storage, SettingsCmd.Set, jdpack(SETTING, setting)))
        }
        vm.deploy()
    }

    static async powerUp(
        firmware: Firmware,
        options: CabinetOptions = {},
    ): Promise<VirtualCabinet> {
        return new VirtualCabinet(await Vm.powerUp(firmware, options.flash), options)
    }

    /** Tells the firmware that the high scores in its `settings` have been reset. */
    forgetScores(): void {
        if (this.link) this.vm.receive(commandFrame(this.link, Command.ForgetScores))
    }

    /** It stops early if the board resets. */
    advance(millis: number): void {
        const end = this.vm.now + millis
        while (this.nextBeat <= end) {
            this.vm.runUntil(this.nextBeat)
            if (this.vm.hasReset) return
            this.nextBeat += HEARTBEAT_MILLIS
            this.parts.announce()
            this.onBeat()
        }
        this.vm.runUntil(end)
    }
}
