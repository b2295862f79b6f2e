// Runtime files of the right shape that hold no code.

export function standInUf2({ family = 0xe48bff56, blocks = 4 } = {}) {
    const file = Buffer.alloc(512 * blocks)
    for (let n = 0; n < blocks; n++) {
        const header = [
            0x0a324655,
            0x9e5d5157,
            0x2000,
            0x10000000 + 256 * n,
            256,
            n,
            blocks,
            family,
        ]
        header.forEach((word, i) => file.writeUInt32LE(word, 512 * n + 4 * i))
        file.writeUInt32LE(0x0ab16f30, 512 * n + 508)
    }
    return file
}

/** A boot loader with no segments, and at 0x10000 in flash a program with one of 1,000 bytes. */
export function standInBin(chip) {
    const start = chip === "esp32" ? 0xf000 : 0x10000
    const file = Buffer.alloc(start + 1040)
    for (const header of [0, start]) {
        file[header] = 0xe9
        file[header + 12] = { esp32: 0, esp32c3: 5, esp32s3: 9 }[chip]
    }
    file[start + 1] = 1
    file.writeUInt32LE(1000, start + 28)
    return file
}
