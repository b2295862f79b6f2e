// The keyboard plays wherever the focus is, by where its keys are and not by what is printed on them.

const NAMED: Record<string, string> = {
    ArrowUp: "\x1b[A",
    ArrowDown: "\x1b[B",
    ArrowRight: "\x1b[C",
    ArrowLeft: "\x1b[D",
    Enter: "\r",
    NumpadEnter: "\r",
    Backspace: "\b",
    Space: " ",
}

export interface KeyboardListener {
    type(keys: string): void
    /** Initials are typed by what is printed on the keys. */
    wantsLetters(): boolean
    wantsTab(): boolean
}

function keysOf(
    { code, key, shiftKey, target }: KeyboardEvent,
    listener: KeyboardListener,
): string | undefined {
    if (key === "Tab") return listener.wantsTab() ? (shiftKey ? "\x1b[Z" : "\t") : undefined
    const isOnControl = target instanceof Element && target.matches("button, a")
    if (isOnControl && (key === " " || key === "Enter")) return undefined
    if (listener.wantsLetters() && /^[a-z]$/i.test(key)) return key
    const [, sign] = /^(?:Key|Digit|Numpad)(.)$/.exec(code) ?? []
    return sign?.toLowerCase() ?? NAMED[code] ?? (/^[!-~]$/.test(key) ? key : undefined)
}

export function watchKeyboard(listener: KeyboardListener): void {
    addEventListener("keydown", event => {
        if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return
        const keys = keysOf(event, listener)
        if (keys === undefined) return
        event.preventDefault()
        listener.type(keys)
    })
}
