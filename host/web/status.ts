import { byId } from "./dom"

/** The page's line of status. News is laid over the page, where it has room, until the next press. */
export interface Status {
    say(text: string): void
    announce(news: string): void
}

export function fitStatus(): Status {
    const line = byId("status")
    let usual = ""

    function show(text: string, isNews: boolean): void {
        line.textContent = text
        line.classList.toggle("news", isNews)
    }

    for (const name of ["keydown", "pointerdown"])
        addEventListener(name, () => line.matches(".news") && show(usual, false), { capture: true })
    return {
        say(text) {
            usual = text
            show(text, false)
        },
        announce: news => show(news, true),
    }
}
