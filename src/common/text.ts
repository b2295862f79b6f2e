const BLANKS = "                                                                                "

export function blanks(count: number): string {
    return BLANKS.slice(0, Math.max(count, 0))
}

export function centred(text: string, width: number): string {
    const left = (width - text.length) >> 1
    return blanks(left) + text + blanks(width - left - text.length)
}
