import { Command, Content, Header, LINK_SERVICE, REPORT } from "../../src/cabinet/protocol"
import { UserError } from "../errors"
import { firstPacket } from "./device"
import { type Address, announced, commandFrame, isAt } from "./packets"
import type { SerialTransport } from "./serial"

/** The game answers once it has read its scores. */
const PATIENCE_MILLIS = 4000

/** The stage's records only make sense with the art that they were built for. */
export async function requireBuild(transport: SerialTransport, build: string): Promise<void> {
    let link: Address | undefined
    const answer = await firstPacket(transport, PATIENCE_MILLIS, packet => {
        const address = announced(packet, LINK_SERVICE)
        if (address) transport.send(commandFrame((link = address), Command.Identify))
        const isReport = packet.isReport && packet.serviceCommand === REPORT && isAt(packet, link)
        if (!isReport || packet.data[Header.Content] !== Content.Build) return undefined
        return new TextDecoder().decode(packet.data.subarray(1, 1 + build.length))
    })
    if (answer === build) return
    await transport.close()
    throw new UserError(
        "The board has another release of the game. Run qbert flash --board ID, which keeps its scores.",
    )
}
