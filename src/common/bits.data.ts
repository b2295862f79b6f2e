/** Each power of two up to 2^35 leaves a different remainder when divided by this. */
export const BIT_DIVISOR = 37

/** By that remainder, which power it is. */
export const BIT_BY_REMAINDER = new Uint8Array(BIT_DIVISOR)
for (let bit = 0; bit < 31; bit++) BIT_BY_REMAINDER[2 ** bit % BIT_DIVISOR] = bit
