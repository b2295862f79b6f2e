import type { Handler, Shell } from "../handler"

/** All is dark, and terminals are handed back, until the next key. */
export function openOff(shell: Shell): Handler {
    shell.show(undefined)
    shell.cabinet.tft?.setBacklight(false)
    return {}
}
