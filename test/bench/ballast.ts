/** Leaves 40 KB of the VM's 64, before the firmware has any. */
export const ballast = Buffer.alloc(24 * 1024)
ballast.fillAt(0, ballast.length, 0xb5)
