// What a board file can get wrong about a screen.
import { STAGE_SIZE } from "../../src/stage/layout"
import type { Chip } from "./chips"
import { CHAIN, labelsOf, SCREEN, SCREEN_EXTRAS } from "./pins"
import type { BoardFile, Fault } from "./schema"
import { numberIn } from "./settings"

/** Both controllers have this much memory. */
const [SHORT_SIDE, LONG_SIDE] = [240, 320]
const [SLOWEST_MHZ, FASTEST_MHZ] = [10, 80]
const path = ["screen"]

export function* screenIsWired(file: BoardFile): Iterable<Fault> {
    const labels = labelsOf(file)
    const hasAny = (group: string[]): boolean => group.some(label => labels.includes(label))
    if (file.screen === undefined) {
        if (hasAny([...SCREEN, ...SCREEN_EXTRAS]))
            yield { path, message: 'is missing, and the TFT pins need it. Try "st7789".' }
        return
    }
    const missing = SCREEN.filter(label => !labels.includes(label))
    if (missing.length > 0)
        yield { path: ["pins"], message: `lacks ${missing.join(", ")}, for the screen.` }
    if (!hasAny(["TFT_CS", "TFT_RESET"]))
        yield {
            path: ["pins"],
            message:
                "needs TFT_CS or TFT_RESET. With neither, the screen takes the clock's first edge for a bit, and stays blank.",
        }
    if (hasAny(CHAIN))
        yield { path, message: "cannot go with shift registers: the runtime has only one SPI bus." }
}

/**
 * An ESP32's runtime ends an image's transfer in a task that interrupts the VM, and frees a heap
 * block there. That fails an assertion if a collection has just marked the block.
 */
export function* screenSuitsTheChip(file: BoardFile, chip: Chip): Iterable<Fault> {
    if (file.screen === undefined || chip.usb === "pico") return
    const message = `cannot go with an ${chip.name}: its runtime crashes if a transfer to the screen ends while it collects garbage. A screen needs an RP2040.`
    yield { path, message }
}

export function* screenHoldsTheStage({ screen }: BoardFile): Iterable<Fault> {
    if (typeof screen !== "string") return
    const width = numberIn(screen, "width", STAGE_SIZE)
    const height = numberIn(screen, "height", STAGE_SIZE)
    const right = numberIn(screen, "offsetX", 0) + width
    const bottom = numberIn(screen, "offsetY", 0) + height
    const rotation = numberIn(screen, "rotation", 0)
    const [across, down] = rotation % 180 === 0 ? [SHORT_SIDE, LONG_SIDE] : [LONG_SIDE, SHORT_SIDE]
    if (width < STAGE_SIZE || height < STAGE_SIZE)
        yield {
            path,
            message: `is ${width}x${height}, which is too small: the picture is ${STAGE_SIZE}x${STAGE_SIZE}, and is drawn pixel for pixel.`,
        }
    else if (![0, 90, 180, 270].includes(rotation))
        yield { path, message: "needs a rotation of 0, 90, 180 or 270." }
    else if (right > across || bottom > down)
        yield {
            path,
            message: `reaches outside the controller's memory, which is ${across}x${down} at this rotation.`,
        }
    const megahertz = numberIn(screen, "MHz", SLOWEST_MHZ)
    if (megahertz < SLOWEST_MHZ || megahertz > FASTEST_MHZ)
        yield { path, message: `needs MHz from ${SLOWEST_MHZ} to ${FASTEST_MHZ}.` }
}
