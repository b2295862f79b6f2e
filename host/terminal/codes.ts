// Bytes that the command and the page exchange with a terminal.

export const CTRL_C = 3
export const CTRL_Z = 26
export const SPACE = 32
export const BLANK = "\x1b[m\x1b[H\x1b[2J"
