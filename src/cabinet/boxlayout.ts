// The box's contacts are a matrix: contact n is on scan line n / 11 and sense line n % 11.
export const SCAN_LINES = 3
export const CONTACTS_PER_LINE = 11
/** A real box's next line is read this often. */
export const SCAN_MILLIS = 10
/** In the chain, the panel's two chips come first, then the scan lines, then the box's lamps. */
export const SCAN_CHIP = 2
export const BOX_LAMP_BYTES = 7
export const BOX_CHIPS = SCAN_CHIP + 1 + BOX_LAMP_BYTES
