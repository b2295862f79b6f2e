// The box's contacts are a matrix: contact n is on scan line n / 11 and sense line n % 11.
export const SCAN_LINES = 3
export const CONTACTS_PER_LINE = 11
/** A real box's next line is read this often. */
export const SCAN_MILLIS = 10
/** In the chain, the panel's two chips come first, then the scan lines, then the box's lamps. */
export const SCAN_CHIP = 2
export const BOX_LAMP_BYTES = 7
export const BOX_CHIPS = SCAN_CHIP + 1 + BOX_LAMP_BYTES

/** Contacts, lamps and a two-line display for a game's own use: real ones, or a page's. */
export interface Box {
    /** The contacts that are closed, as a number for each `CONTACTS_PER_LINE` of them. */
    readonly contacts: number[]
    /** It has real contacts, which want a `scan` every `SCAN_MILLIS` while they are in use. */
    wired: boolean
    /** The board file's `box` key. */
    readonly fittings: string
    /** Counts the scans. Each contact has been read after `SCAN_LINES` of them. */
    scans: number
    /** A page wants `showOnPage`. */
    watched: boolean
    /** Counts the times that a page has needed all of it afresh, as when it begins to watch. */
    repaints: number
    /** Called when a page has changed `contacts` or `repaints`. */
    onChange: (() => void) | undefined
    /** Reads some of the contacts. */
    scan(): void
    /** A byte for each eight lamps. */
    showLamps(lamps: Buffer): void
    /** Both lines of the display, in 32 characters. */
    showText(text: string): void
    /** Hands a page's part for this game whatever it needs, in a new buffer each time. */
    showOnPage(data: Buffer): void
}
