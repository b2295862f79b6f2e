import {
    FRAME_PROCESS,
    JDBus,
    type JDService,
    SRV_DEVICE_SCRIPT_MANAGER,
    type Transport,
} from "jacdac-ts"
import { LINK_SERVICE } from "../../src/cabinet/protocol"
import type { Wire } from "./packets"

const RECONNECT_MILLIS = 300
/** Long enough for an ESP32 that opening its port has reset. */
export const ANSWER_MILLIS = 3500

const sleep = (millis: number): Promise<void> => new Promise(resolve => setTimeout(resolve, millis))

/** A wire to a board, over a transport of jacdac-ts. A board that is away is silent, not a failure. */
export class BusWire implements Wire {
    private readonly bus: JDBus
    private reconnect: ReturnType<typeof setInterval> | undefined

    constructor(readonly transport: Transport) {
        // The bus stays a guest: it binds no roles and keeps no device awake.
        this.bus = new JDBus([transport], { client: false, disableRoleManager: true })
    }

    /** Connects again whenever the board comes back. */
    keepConnected(): void {
        const { transport } = this
        // jacdac-ts would break off an attempt that is under way, and leave its port locked for good.
        const disconnect = transport.disconnect.bind(transport)
        transport.disconnect = async background => {
            if (!transport.connecting) await disconnect(background)
        }
        this.reconnect = setInterval(() => {
            if (transport.disconnected) void transport.connect(true)
        }, RECONNECT_MILLIS)
    }

    /** The first service of this class, if one shows within `millis`. */
    async service(serviceClass: number, millis: number): Promise<JDService | undefined> {
        const deadline = Date.now() + millis
        for (; ; await sleep(20)) {
            const service = this.bus.services({ serviceClass }).at(0)
            if (service ?? Date.now() >= deadline) return service
        }
    }

    /** What the board runs, in words, unless it is the game. */
    async wrongFirmware(): Promise<string | undefined> {
        if (await this.service(LINK_SERVICE, ANSWER_MILLIS)) return undefined
        const runtime = await this.service(SRV_DEVICE_SCRIPT_MANAGER, 0)
        return `runs ${runtime ? "DeviceScript, but not this game" : "other firmware, or none"}. Run qbert flash --board ID.`
    }

    send(frame: Uint8Array): void {
        this.bus.sendFrameAsync(frame).catch(() => {})
    }

    listen(onFrame: (frame: Uint8Array) => void): void {
        this.bus.on(FRAME_PROCESS, onFrame)
    }

    async close(): Promise<void> {
        clearInterval(this.reconnect)
        // Lets the last frame out.
        await sleep(30)
        await this.bus.dispose()
    }
}
