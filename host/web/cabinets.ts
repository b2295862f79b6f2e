// The page plays on one cabinet at a time: its own simulator, or a board. The game on the other is
// paused, and is still there when the player comes back to it.
import catalogue from "built:catalogue"
import type { LinkClient } from "../link/client"
import { Session, type SessionOptions } from "../link/session"
import type { CabinetOptions } from "../simulator/cabinet"
import { byId } from "./dom"
import { onPress } from "./press"
import { connectBoard, hasWebSerial } from "./serial"
import { startSimulator } from "./simulator"
import type { Status } from "./status"

const ON_BOARD = "Running on your board."
const IN_PAGE = hasWebSerial()
    ? "Running in this page."
    : "Running in this page. Chrome and Edge can also reach a board."

export interface Cabinets {
    /** The cabinet that takes input just now, if any. */
    client(): LinkClient | undefined
}

export interface CabinetsOptions {
    readonly simulator: CabinetOptions
    readonly session: Omit<SessionOptions, "onFailure">
    readonly status: Status
    /** Announced once the simulator runs. */
    readonly news?: string
    /** Called before a cabinet draws the screen afresh. */
    onSwitch(client: LinkClient): void
}

export function fitCabinets(options: CabinetsOptions): Cabinets {
    const { status } = options
    const connect = byId<HTMLButtonElement>("connect")
    const fail = (error: Error): void => status.announce(error.message)
    let simulator: Session | undefined
    let board: Session | undefined
    let isChanging = false

    const client = (): LinkClient | undefined =>
        isChanging ? undefined : (board ?? simulator)?.client

    /** A terminal that nobody can see has gone, which pauses the game. */
    function followVisibility(): void {
        const seen = document.hidden ? undefined : client()
        for (const session of [simulator, board])
            if (session?.client !== seen) session?.client.detach()
        if (!seen) return
        options.onSwitch(seen)
        seen.attach()
    }

    async function useBoard(): Promise<void> {
        status.say("Connecting...")
        const transport = await connectBoard(catalogue.build, {
            unplugged: () =>
                status.announce("The board is unplugged. Plug it in again, or disconnect."),
            returned: () => status.say(ON_BOARD),
            replaced: reason => void change(dropBoard).then(() => status.announce(reason)),
        })
        board = new Session(transport, { ...options.session, onFailure: fail })
    }

    async function dropBoard(): Promise<void> {
        await board?.close()
        board = undefined
    }

    async function change(step: () => Promise<void>): Promise<void> {
        isChanging = true
        connect.ariaDisabled = "true"
        followVisibility()
        const error = await step().catch((error: Error) => error)
        isChanging = false
        connect.ariaDisabled = "false"
        connect.textContent = board ? "Disconnect" : "Connect a board"
        status.say(board ? ON_BOARD : IN_PAGE)
        if (error) fail(error)
        followVisibility()
    }

    connect.hidden = !hasWebSerial()
    onPress(connect, () => void change(board ? dropBoard : useBoard))
    document.addEventListener("visibilitychange", followVisibility)
    addEventListener("pagehide", ({ persisted }) => {
        if (!persisted) for (const session of [simulator, board]) void session?.leave()
    })
    void change(async () => {
        const transport = await startSimulator(options.simulator)
        simulator = new Session(transport, {
            ...options.session,
            onFailure: fail,
            onSilence: undefined,
        })
    }).then(() => simulator && options.news && status.announce(options.news))
    return { client }
}
