// The names of saves: see docs/storage.md.

/** A key is the name of a save, a dot and a suffix. */
export const nameOf = (key: string): string => key.split(".")[0]

/** The key that the firmware looks at first. */
export const firstKeyOf = (name: string): string => `${name}.a`

/** Where a board keeps the dates of a table. The firmware never reads it. */
export const datesKeyOf = (name: string): string => `${name}.t`

export const CHOICES = "choices"

/** The others are the shell's choices and each game's settings. */
export const isTable = (name: string): boolean => name !== CHOICES && !name.endsWith("-s")
