import * as ds from "@devicescript/core"
import { digest as hash } from "@devicescript/crypto"
import { settings, writeSetting } from "@devicescript/settings"
import type { Storage } from "./cabinet"

/** `readSetting` cannot tell a damaged value from none, so this asks the package's client itself. */
async function load(key: string): Promise<string | undefined> {
    const reply = await ds.actionReport(
        settings,
        "get",
        async () => await settings.get(key),
        packet => (packet.decode() as [string])[0] === key,
    )
    const value = (reply.decode() as [string, Buffer | undefined])[1]
    // `writeSetting` stores a text between quotes.
    return value === undefined || value.length === 0 ? undefined : value.toString().slice(1, -1)
}

export function createStorage(): Storage {
    return {
        stalls: !ds.isSimulator(),
        load,
        save: writeSetting,
        digest: text => hash("sha256", text).toString("hex"),
    }
}
