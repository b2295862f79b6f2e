import * as ds from "@devicescript/core"
import type { Link, Wishes } from "../cabinet/cabinet"
import { Key, createKeyDecoder } from "../terminal/keys"
import type { Display } from "./display"
import type { Painter } from "./painter"

/** What the terminals, all together, do to the shell. */
export interface Player {
    /** Takes a key, at a time of the hardware's. False if it has quit. */
    press(key: number, now: number): boolean
    /** Something was typed that is no key of any game. */
    stir(): void
    arrive(wishes: Wishes): void
    /** The last terminal has gone. */
    leave(): void
}

/** Gives each link a key decoder and a painter. */
export function connectTerminals(links: Link[], display: Display, player: Player): void {
    let attached = 0
    links.forEach(link => {
        const decoder = createKeyDecoder()
        let painter: Painter | undefined

        /** A link that never opens needs no painter, which takes heap and time. */
        function repaint(): void {
            if (painter === undefined) painter = display.addPainter(link)
            painter.repaint()
        }

        if (link.open) repaint()
        link.listen({
            receive: bytes => {
                const now = ds.millis()
                const length = bytes.length
                let key = Key.None
                for (let i = 0; i < length; i++) {
                    key = decoder.feed(bytes[i], now)
                    if (key === Key.Repaint && display.scene !== undefined) repaint()
                    // What was typed along with a quit must not undo it.
                    else if (key !== Key.None && !player.press(key, now)) return
                }
                if (key === Key.None) player.stir()
            },
            press: key => {
                if (display.scene !== undefined) player.press(key, ds.millis())
            },
            attach: wishes => {
                attached++
                if (wishes !== undefined) player.arrive(wishes)
                repaint()
            },
            repaint,
            detach: () => {
                if (--attached === 0) player.leave()
            },
        })
    })
}
