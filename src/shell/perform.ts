// The actions that mean the same in every mode that offers them.
import type { Link } from "../cabinet/cabinet"
import { HelloFlag } from "../cabinet/protocol"
import { Look } from "../games/game"
import type { Key } from "../input/keys"
import { Action, LEADS_TO, STAYS } from "./actions.packed"
import type { Shell } from "./handler"
import { boxGameOf, Cartridge } from "./library"
import { Mode } from "./mode"
import { looksOfLink } from "./outputs"
import { Theme } from "./preferences"
import { themeOf } from "./terminals"

export function perform(shell: Shell, action: Action, key: Key): void {
    if (LEADS_TO[action] !== STAYS) shell.go(LEADS_TO[action], action, String.fromCharCode(key))
    else if (action === Action.NewGame) startGame(shell, shell.chosen)
    else if (action === Action.StartBox) startGame(shell, boxGameOf(shell.library) as Cartridge)
    else if (action === Action.Mute || action === Action.Unmute) toggleMute(shell)
    else if (action === Action.Theme) nextTheme(shell)
}

/** Without `settings`, it has those that were set on the title. */
export function startGame(shell: Shell, cartridge: Cartridge, settings?: Buffer): void {
    shell.chosen = cartridge
    shell.slot.insert(cartridge, settings ?? cartridge.settings, false)
    shell.go(Mode.Playing)
}

/** Does an action that leaves the running game. A new one is set up as that one was. */
export function leaveGame(shell: Shell, action: Action, key: Key): void {
    const { slot } = shell
    if (action === Action.NewGame) startGame(shell, slot.cartridge, slot.settings)
    else perform(shell, action, key)
}

export function toggleMute(shell: Shell): void {
    const { preferences } = shell
    preferences.muted = !preferences.muted
    preferences.save()
}

function nextTheme(shell: Shell): void {
    const { display, preferences } = shell
    const link = shell.link as Link
    const hasPictures = ((display.scene?.looks ?? 0) & looksOfLink(link)) > Look.Text
    const least = hasPictures ? Theme.Pictures : Theme.Colour
    preferences.theme = (Math.max(least, themeOf(link, preferences)) + 1) % Theme.Count
    preferences.save()
    if (link.options !== undefined)
        link.options.flags &= ~(HelloFlag.Plain | HelloFlag.Text | HelloFlag.InPictures)
    display.show(display.scene)
}
