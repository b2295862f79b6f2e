// Cuts a .art file into the lines of each picture.
import { mistakeAt } from "./mistakes"

/** What importing a .art file gives. */
export interface ArtFile {
    readonly path: string
    readonly text: string
}

export interface Row {
    readonly line: number
    /** The row's letters in each frame. */
    readonly frames: string[]
}

export interface Block {
    readonly name: string
    readonly line: number
    readonly options: string[]
    readonly rows: Row[]
}

export const LINE_END = /\r\n?|\n/

/** A line of `#` and dots is meant as pixels, and must be refused as such. In quotes it is a letter. */
const withoutComment = (text: string): string =>
    /^\s*(#+\.|\.+#)[#.\s]*$/.test(text) ? text : text.replace(/("[^"]*")|#.*/g, "$1")

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean)

export function blocksOf({ path, text }: ArtFile): Block[] {
    const blocks: Block[] = []
    let followsBlank = false
    text.split(LINE_END).forEach((raw, index) => {
        const line = index + 1
        const wrong = (message: string): void => mistakeAt({ file: path, line }, message)
        const content = withoutComment(raw).trim()
        const block = blocks.at(-1)
        if (content.startsWith("[")) {
            const [, name, bracket, rest] = /^\[([^\]=]*)(\]?)(.*)/.exec(content) as string[]
            const options = bracket ? wordsOf(rest.replace(/\s*([=,])\s*/g, "$1")) : []
            if (!bracket) wrong("A picture's name must end with ].")
            blocks.push({ name: bracket ? name.trim() : wordsOf(name)[0], line, options, rows: [] })
        } else if (content !== "" && !block) {
            wrong("This stands before the first [Name]. Give it a name, or make it a # comment.")
        } else if (content !== "" && block) {
            if (followsBlank && block.rows.length > 0)
                wrong(`A blank line cuts ${block.name} in two. Remove it, or name these rows.`)
            block.rows.push({ line, frames: wordsOf(content) })
        }
        if (content !== "" || raw.trim() === "") followsBlank = content === ""
    })
    return blocks
}
