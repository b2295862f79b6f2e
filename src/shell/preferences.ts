import { USUAL_CHOICES } from "./saves"
import type { Store } from "./store"
import { INITIALS } from "./table"

/** In the order that `t` goes through them. A terminal that has no pictures shows colour for them. */
export enum Theme {
    Pictures,
    Colour,
    Plain,
    Count,
}

/** By `Theme`, as stored. */
const THEME_LETTERS = "-TP"
const MUTED = "M"

export interface Preferences {
    muted: boolean
    theme: Theme
    /** Those that a score was last signed with. */
    initials: string
    /** Call after a change. */
    save(): void
}

export async function loadPreferences(store: Store): Promise<Preferences> {
    const choices = await store.open("choices")
    const body = choices.body === "" ? USUAL_CHOICES : choices.body
    const preferences: Preferences = {
        muted: body[INITIALS + 1] === MUTED,
        theme: Math.max(0, THEME_LETTERS.indexOf(body[INITIALS])),
        initials: body.slice(0, INITIALS),
        save: () => {
            const { initials, theme, muted } = preferences
            store.set(choices, `${initials}${THEME_LETTERS[theme]}${muted ? MUTED : "-"}`)
        },
    }
    return preferences
}
