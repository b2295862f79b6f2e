import { Command, Content, Header, LINK_SERVICE, REPORT } from "../../src/cabinet/protocol"
import { UserError } from "../errors"
import { firstPacket } from "./device"
import { type Address, announced, commandFrame, isAt } from "./packets"
import type { SerialTransport } from "./serial"

/** The game answers once it has read its scores. */
const PATIENCE_MILLIS = 4000

/** The game that runs on a board. */
export interface Identity {
    readonly device: string
    /** The stage's records only make sense with the art that they were built for. */
    readonly build: string
}

export const OTHER_RELEASE =
    "The board has another release of the game. Run qbert flash --board ID, which keeps its scores."
export const UNPLUGGED = "The board was unplugged while connecting. Plug it in and try again."

/** Asks the game which build it is. Resolves with nothing if no game answers. */
export function identify(
    transport: SerialTransport,
    length: number,
): Promise<Identity | undefined> {
    let link: Address | undefined
    return firstPacket(transport, PATIENCE_MILLIS, packet => {
        const address = announced(packet, LINK_SERVICE)
        if (address) transport.send(commandFrame((link = address), Command.Identify))
        const isReport = packet.isReport && packet.serviceCommand === REPORT && isAt(packet, link)
        if (!isReport || packet.data[Header.Content] !== Content.Build) return undefined
        const build = new TextDecoder().decode(packet.data.subarray(1, 1 + length))
        return { device: packet.deviceIdentifier, build }
    })
}

export async function requireBuild(transport: SerialTransport, build: string): Promise<void> {
    const { losses } = transport
    const identity = await identify(transport, build.length)
    if (identity?.build === build) return
    await transport.close()
    throw new UserError(!identity && transport.losses > losses ? UNPLUGGED : OTHER_RELEASE)
}
