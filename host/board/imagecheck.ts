// Tells a whole runtime file for the right chip from any other file, before a board gets it.
import { type Chip, CHIPS } from "../boardfile/chips"

const NOT_A_RUNTIME = "it is not a runtime for this kind of board"
const CUT_SHORT = "it is cut short"

/** @see https://github.com/microsoft/uf2 */
function uf2Fault(file: Buffer, chip: Chip): string | undefined {
    const [BLOCK_BYTES, BLOCK_COUNT_AT, FAMILY_AT] = [512, 24, 28]
    if (file.toString("latin1", 0, 4) !== "UF2\n") return NOT_A_RUNTIME
    if (file.length < BLOCK_BYTES) return CUT_SHORT
    if (file.readUInt32LE(FAMILY_AT) !== chip.imageId) return "it is made for another chip"
    return file.length < BLOCK_BYTES * file.readUInt32LE(BLOCK_COUNT_AT) ? CUT_SHORT : undefined
}

/**
 * The file is a boot loader, and at 0x10000 in flash the runtime. Each is a header and segments.
 * @see https://docs.espressif.com/projects/esptool/en/latest/esp32/advanced-topics/firmware-image-format.html
 */
function espFault(file: Buffer, chip: Chip): string | undefined {
    const [MAGIC, HEADER_BYTES, CHIP_ID_AT, HASH_FLAG_AT, SEGMENT_HEADER] = [0xe9, 24, 12, 23, 8]
    if (file[0] !== MAGIC) return NOT_A_RUNTIME
    if (file.length < HEADER_BYTES) return CUT_SHORT
    const id = file.readUInt16LE(CHIP_ID_AT)
    const madeFor = CHIPS.find(({ imageId }) => imageId === id)?.name ?? "another chip"
    if (id !== chip.imageId) return `it is made for ${madeFor}`
    const runtime = file.subarray(0x10000 - chip.flashOffset)
    if (runtime.length < HEADER_BYTES) return CUT_SHORT
    if (runtime[0] !== MAGIC) return NOT_A_RUNTIME
    let end = HEADER_BYTES
    for (let segment = 0; segment < runtime[1]; segment++) {
        if (end + SEGMENT_HEADER > runtime.length) return CUT_SHORT
        end += SEGMENT_HEADER + runtime.readUInt32LE(end + 4)
    }
    // A checksum fills the image to a multiple of 16, and a SHA-256 may follow.
    end = (end | 15) + 1 + (runtime[HASH_FLAG_AT] === 1 ? 32 : 0)
    return end > runtime.length ? CUT_SHORT : undefined
}

export function imageFault(file: Buffer, chip: Chip): string | undefined {
    return chip.usb === "pico" ? uf2Fault(file, chip) : espFault(file, chip)
}
