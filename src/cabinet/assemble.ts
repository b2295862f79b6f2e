import { createLoop, Loop } from "../loop/loop"
import { createPacketWait } from "../loop/packets"
import { Priority } from "../loop/tuning"
import { boardText } from "./board"
import { watchPad, watchPauseButton } from "./buttons"
import { createBuzzer } from "./buzzer"
import type { Box } from "./boxlayout"
import type { Cabinet, Tft } from "./cabinet"
import { Chip, chipOf } from "./chip"
import { createHostLink } from "./hostlink"
import { announce, serveLink } from "./server"
import { createStorage } from "./storage"
import type { UartLink } from "./uartlink"

/** As often as Jacdac wants a device announced. It is an idle cabinet's only timer. */
const POLL_MILLIS = 500

/** What is on the board's pins. Each firmware looks for other parts. */
export interface Parts {
    /** What shows the panel's lamps. */
    readonly panels: ((lamps: number) => void)[]
    readonly uart: UartLink | undefined
    readonly tft: Tft | undefined
}

export const CHIP: Chip = chipOf(boardText("archId"), line => console.log(line))

/** A box with no real parts. */
export function createBox(): Box {
    const ignore = (): void => {}
    return {
        contacts: [0, 0, 0],
        wired: false,
        watched: false,
        repaints: 0,
        scans: 0,
        scan: ignore,
        showLamps: ignore,
        showText: ignore,
        showOnPage: ignore,
        onChange: undefined,
        fittings: boardText("box"),
    }
}

/** Builds the cabinet from whatever the running board has. */
export function assembleCabinet(
    build: string,
    findParts: (loop: Loop, box: Box) => Parts,
): Cabinet {
    const loop = createLoop(CHIP)
    const box = createBox()
    const { panels, uart, tft } = findParts(loop, box)
    const host = createHostLink(loop, box, build)
    const wakePoll = loop.job(Priority.Idle, poll, createPacketWait())
    const cabinet: Cabinet = {
        listener: undefined,
        loop,
        host: host.link,
        links: uart === undefined ? [host.link] : [host.link, uart],
        tft,
        box,
        storage: createStorage(),
        buzzer: createBuzzer(() => cabinet.listener?.buzzerFitted()),
        showLamps,
        showStatus: host.showStatus,
    }

    function showLamps(lamps: number): void {
        host.showLamps(lamps)
        for (const show of panels) show(lamps)
    }

    async function poll(now: number): Promise<boolean> {
        host.poll(now)
        cabinet.listener?.poll()
        // Looking for a chip that is not there takes time, so that waits for a break in play.
        if (uart !== undefined && (uart.open || cabinet.listener?.isPlaying() !== true))
            await uart.poll()
        await announce()
        wakePoll(now + POLL_MILLIS)
        return false
    }

    serveLink(host.command)
    watchPauseButton(() => cabinet.listener?.pauseButton())
    watchPad(buttons => cabinet.listener?.pad(buttons))
    wakePoll()
    return cabinet
}
