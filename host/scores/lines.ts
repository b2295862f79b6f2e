import type { Trouble } from "./trouble"

/** Lines of text that can only be added to, which is why two games at once lose nothing. */
export interface Lines {
    read(): string[]
    append(line: string): void
}

const RETRY_MILLIS = 1000

const CAUSES: Record<string, string> = {
    ENOSPC: "the disk is full",
    EDQUOT: "the disk quota is used up",
    EFBIG: "the file is at its size limit",
    EACCES: "no permission",
    EPERM: "no permission",
    EISDIR: "it is a folder",
    EROFS: "the disk is read-only",
    QuotaExceededError: "this browser's storage is full",
    SecurityError: "this browser keeps no site data",
}

/** Lines that never fail: what cannot be written waits, and is tried again. `what` names them for the player. */
export function patiently(lines: Lines, trouble: Trouble, what = "high scores and choices"): Lines {
    const waiting: string[] = []
    let timer: ReturnType<typeof setTimeout> | undefined

    function complain(verb: string, error: unknown): void {
        const { code = "", name, message } = error as Error & { code?: string }
        trouble.set(`Not ${verb} (${CAUSES[code] ?? CAUSES[name] ?? message}): ${what}`)
    }

    function retry(): void {
        clearTimeout(timer)
        if (waiting.length === 0) return
        try {
            for (; waiting.length > 0; waiting.shift()) lines.append(waiting[0])
            trouble.set(undefined)
        } catch (error) {
            complain("saved", error)
            timer = setTimeout(retry, RETRY_MILLIS)
        }
    }

    return {
        read() {
            try {
                return [...lines.read(), ...waiting]
            } catch (error) {
                complain("loaded or saved", error)
                return waiting
            }
        },
        append(line) {
            waiting.push(line)
            retry()
        },
    }
}
