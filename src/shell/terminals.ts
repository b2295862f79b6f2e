import * as ds from "@devicescript/core"
import type { Cabinet, Link } from "../cabinet/cabinet"
import { HelloFlag } from "../cabinet/protocol"
import { Key } from "../input/keys"
import { NAP_MILLIS } from "../loop/tuning"
import { createKeyDecoder } from "../terminal/decoder"
import type { Display } from "./display"
import { createTerminalOutput } from "./outputs"
import { createPainter, Painter } from "./painter"
import { Preferences, Theme } from "./preferences"

/** What a key has done. */
export enum Outcome {
    /** The game has taken it, and the shell must `settle` soon. */
    Played,
    Handled,
    /** What was typed along with it must not undo it. */
    Quit,
}

/** What the terminals do to the shell. */
export interface TerminalListener {
    /** `Key.None` stands for something that is no key of any game. */
    press(key: Key, now: number, link: Link): Outcome
    settle(): void
    /** A terminal has come or gone. */
    changed(link: Link): void
    leave(link: Link): void
    pad(buttons: number): void
    forgetScores(): void
}

/** The stored theme, as far as this terminal can show it and has not asked for another. */
export function themeOf(link: Link, preferences: Preferences): Theme {
    const flags = link.options?.flags ?? 0
    if ((flags & HelloFlag.Plain) !== 0) return Theme.Plain
    if ((flags & HelloFlag.InPictures) !== 0) return Theme.Pictures
    const hasPictures = (flags & (HelloFlag.Pictures | HelloFlag.Text)) === HelloFlag.Pictures
    return Math.max(preferences.theme, hasPictures ? Theme.Pictures : Theme.Colour)
}

/** Gives a link a key decoder and a painter. */
export function connectTerminal(
    link: Link,
    cabinet: Cabinet,
    display: Display,
    preferences: Preferences,
    shell: TerminalListener,
): void {
    const decode = createKeyDecoder()
    const { press, settle } = shell
    const output = createTerminalOutput(link, display, () => themeOf(link, preferences), repaint)
    const painter: Painter = createPainter(output, cabinet.loop)
    let isNapping = false

    function repaint(): void {
        painter.repaint()
    }

    async function receive(bytes: Buffer): Promise<void> {
        const now = ds.millis()
        let outcome = Outcome.Handled
        for (let i = 0, length = bytes.length; i < length; i++) {
            const key = decode(bytes[i], now)
            if (key === Key.RestOfEnter) continue
            // Only a last byte can be a lone ESC.
            if (key === Key.None && i + 1 < length) continue
            if (outcome === Outcome.Played) settle()
            if (key === Key.Repaint && display.scene !== undefined) repaint()
            else outcome = press(key, now, link)
            if (outcome === Outcome.Quit) return
        }
        if (outcome !== Outcome.Played) return
        // The player is waiting for the picture. The panel, the sound and other screens come after.
        await painter.paintNow()
        if (!isNapping) await napThenSettle()
    }

    /** Each packet has a fiber of its own, so in a flood only one may wait here. */
    async function napThenSettle(): Promise<void> {
        isNapping = true
        await cabinet.loop.sleep(NAP_MILLIS)
        isNapping = false
        settle()
    }

    link.listener = {
        receive,
        changed: () => {
            output.skipBells()
            repaint()
            shell.changed(link)
        },
        repaint,
        leave: () => shell.leave(link),
        pad: shell.pad,
        forgetScores: shell.forgetScores,
    }
    display.add(painter)
}
