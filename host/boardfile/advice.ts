// What to say to a word that is not one of those allowed.
import { distance } from "fastest-levenshtein"

/** The one of `names` that `word` is most likely a slip for, if any is near enough. */
export function likelyMeant(word: string, names: readonly string[]): string | undefined {
    const bare = (text: string): string => text.toUpperCase().replace(/[^A-Z\d]/g, "")
    const slips = (name: string): number => distance(bare(word), bare(name))
    const [nearest] = names.toSorted((a, b) => slips(a) - slips(b))
    if (nearest === undefined) return undefined
    return 3 * slips(nearest) <= Math.max(bare(word).length, bare(nearest).length)
        ? nearest
        : undefined
}

export function advice(word: string, names: readonly string[]): string {
    const meant = likelyMeant(word, names)
    return meant ? `Did you mean "${meant}"?` : `Choose from ${names.join(", ")}.`
}
