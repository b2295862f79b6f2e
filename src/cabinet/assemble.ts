import * as ds from "@devicescript/core"
import { createSC16IS750 } from "../drivers/sc16is750"
import { boardNumber, boardText } from "./board"
import { openI2c } from "./buses"
import { watchPad, watchPauseButton } from "./buttons"
import { createBuzzer } from "./buzzer"
import type { Box, Cabinet, Scheduler, Tft } from "./cabinet"
import { Chip, chipOf } from "./chip"
import { createHostLink } from "./hostlink"
import { Content, Header } from "./protocol"
import { createScheduler } from "./scheduler"
import { announce, serveLink } from "./server"
import { createStorage } from "./storage"
import { createUartLink, UartLink } from "./uartlink"

/** As often as Jacdac wants a device announced. It is an idle cabinet's only timer. */
const POLL_MILLIS = 500

/** What is on the runtime's one SPI bus: shift registers or a screen. The two builds differ in this. */
export interface SpiParts {
    readonly lightPanel: (lamps: number) => void
    readonly tft?: Tft
}

export const CHIP: Chip = chipOf(boardText("archId"), line => console.log(line))

/** The UART chip's link, if the board file provides for one. */
export function findUart(scheduler: Scheduler): UartLink | undefined {
    if (boardText("uart") === "") return undefined
    const chip = createSC16IS750({
        bus: openI2c(CHIP),
        address: boardNumber("uart", "address"),
        crystal: boardNumber("uart", "crystal"),
        baud: boardNumber("uart", "baud"),
        repeatedStart: CHIP.repeatedStart,
    })
    return createUartLink(chip, scheduler)
}

/** A box with no real parts. */
export function createBox(): Box {
    const ignore = (): void => {}
    return {
        contacts: [0, 0, 0],
        wired: false,
        watched: false,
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
    findSpiParts: (box: Box, scheduler: Scheduler) => SpiParts,
): Cabinet {
    const scheduler = createScheduler(CHIP)
    const box = createBox()
    const { lightPanel, tft } = findSpiParts(box, scheduler)
    const host = createHostLink(box, build)
    const uart = findUart(scheduler)
    const { header } = host
    const cabinet: Cabinet = {
        listener: undefined,
        scheduler,
        links: uart === undefined ? [host] : [host, uart],
        tft,
        box,
        storage: createStorage(),
        buzzer: createBuzzer(() => cabinet.listener?.buzzerFitted()),
        showPanel: lamps => {
            header.setAt(Header.Lamps, "u16", lamps)
            lightPanel(lamps)
        },
        showStatus: (mode, game, flags) => {
            header[Header.Mode] = mode
            header[Header.Game] = game
            header[Header.Flags] = flags
        },
    }

    let unsent: Buffer | undefined
    /** Changes that are made while the throttle holds one packet back share the next. */
    async function sendToPage(): Promise<void> {
        for (let sent: Buffer | undefined; sent !== unsent;) {
            sent = unsent
            await host.sendReport(Content.Box, sent as Buffer)
        }
        unsent = undefined
    }

    async function poll(): Promise<void> {
        while (true) {
            host.poll()
            cabinet.listener?.poll()
            // A computer's heartbeat revives a Pico that has overslept. Nothing else would.
            if (!host.open || uart?.attached === true) CHIP.stayAwake(POLL_MILLIS)
            // Looking for a chip that is not there takes time, so that waits for a break in play.
            if (uart !== undefined && (uart.open || cabinet.listener?.isPlaying() !== true))
                await uart.poll()
            // This needs no `stayAwake`, as its own packet revives the timer.
            await announce()
            await ds.sleep(POLL_MILLIS)
            // With a UART there is much else to do. An idle board must not ask for turns, which keep it awake.
            if (uart?.attached === true) await scheduler.breathe()
        }
    }

    box.showOnPage = data => {
        if (unsent === undefined) sendToPage.start()
        unsent = data
    }
    serveLink(host.command)
    watchPauseButton(() => cabinet.listener?.pauseButton())
    watchPad(buttons => cabinet.listener?.pad(buttons))
    poll.start()
    return cabinet
}
