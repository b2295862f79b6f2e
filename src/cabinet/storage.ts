import * as ds from "@devicescript/core"
import { digest as hash, randomBuffer } from "@devicescript/crypto"
import { settings } from "@devicescript/settings"
import { countPacket } from "../loop/packets"
import type { Storage } from "./cabinet"

const GET_SETTING = 0x80
/** A question or its answer may be lost, as any packet may. */
const ANSWER_MILLIS = 500

// The package's `readSetting` cannot tell a damaged value from none, and takes 1.5 KB of the VM's
// code, so this asks its client. Texts are stored between quotes, as the package stores them.

export function createStorage(): Storage {
    const role: ds.Role = settings

    async function load(key: string): Promise<string | undefined> {
        const fiber = ds.Fiber.self()
        role._onPacket = async (packet: ds.Packet | undefined) => {
            if (packet?.serviceCommand !== GET_SETTING || !fiber.suspended) return
            const reply = packet.decode() as [string, Buffer | undefined]
            if (reply[0] === key) fiber.resume(reply[1]?.toString() ?? "")
        }
        let value: string | undefined
        while (value === undefined) {
            await settings.get(key)
            value = await ds.suspend<string | undefined>(ANSWER_MILLIS)
        }
        role._onPacket = async () => {}
        return value === "" ? undefined : value.slice(1, -1)
    }

    async function save(key: string, text: string): Promise<void> {
        await settings.set(key, Buffer.from(`"${text}"`))
        countPacket()
    }

    return {
        stalls: !ds.isSimulator(),
        load,
        save,
        digest: text => hash("sha256", text).toString("hex"),
        randomHex: digits => randomBuffer(digits / 2).toString("hex"),
    }
}
