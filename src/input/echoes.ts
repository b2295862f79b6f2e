// One press has one meaning. Once a press has changed what its key means, it is spent: its double and
// its repeats are echoes, and do nothing. These are all the times that decide it.

/** The second half of a double click or tap comes within this time. */
export const DOUBLE_MILLIS = 300
/** A key that is held repeats more often than this, */
export const REPEAT_MILLIS = 120
/** and has begun to by this time. */
const FIRST_REPEAT_MILLIS = 1100
/** The firmware repeats a stick or a corner itself, just often enough to be known for held. */
export const PAD_REPEAT_MILLIS = REPEAT_MILLIS - 10
/** When a game ends by itself, fingers go on playing it for this long. */
export const REACTION_MILLIS = 800

export enum Heard {
    Press,
    Echo,
    /**
     * A terminal reports no release, so a held key's first repeat looks like a press. It was one if
     * no echo follows within `REPEAT_MILLIS`: then call `forget`.
     */
    Doubtful,
}

export interface Echoes {
    /** Call with every press. `source` is any number that stands for its key. */
    hear(source: number, now: number, canRepeat: boolean): Heard
    /** Spends the last press. */
    spend(): void
    forget(): void
}

export function createEchoes(): Echoes {
    let lastSource = -1
    let heardAt = 0
    let isSpent = false
    let spentAt = 0

    function hear(source: number, now: number, canRepeat: boolean): Heard {
        if (isSpent && source === lastSource) {
            const isRepeat = canRepeat && now - heardAt < REPEAT_MILLIS
            heardAt = now
            if (isRepeat || now - spentAt < DOUBLE_MILLIS) return Heard.Echo
            if (canRepeat && now - spentAt < FIRST_REPEAT_MILLIS) return Heard.Doubtful
        }
        lastSource = source
        heardAt = now
        isSpent = false
        return Heard.Press
    }

    function spend(): void {
        isSpent = true
        spentAt = heardAt
    }

    function forget(): void {
        isSpent = false
    }

    return { hear, spend, forget }
}
