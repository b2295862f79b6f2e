/** Such as `1:05`. */
export function clockText(seconds: number): string {
    return `${Math.idiv(seconds, 60)}:${Math.idiv(seconds, 10) % 6}${seconds % 10}`
}
