// What a board file can get wrong about a screen or a stick.
import { STAGE_SIZE } from "../../src/stage/layout"
import type { Chip } from "./chips"
import { CHAIN, gpioOf, labelsOf, SCREEN, SCREEN_EXTRAS, servicesOf } from "./pins"
import type { BoardFile, Fault } from "./schema"

/** Both controllers have this much memory. */
const [SHORT_SIDE, LONG_SIDE] = [240, 320]
const WAYS = ["pinUp", "pinDown", "pinLeft", "pinRight"]
const AXES = ["pinAX", "pinAY"]

export function* screenIsWhole(file: BoardFile): Iterable<Fault> {
    const labels = labelsOf(file)
    const path = ["screen"]
    if (file.screen === undefined) {
        if ([...SCREEN, ...SCREEN_EXTRAS].some(label => labels.includes(label)))
            yield { path, message: 'is missing, and the TFT pins need it. Try "st7789".' }
        return
    }
    const missing = SCREEN.filter(label => !labels.includes(label))
    if (missing.length > 0)
        yield { path: ["pins"], message: `lacks ${missing.join(", ")}, for the screen.` }
    if (CHAIN.some(label => labels.includes(label)))
        yield { path, message: "cannot go with shift registers: the runtime has only one SPI bus." }
    const setting = (name: string, usual: number): number =>
        Number(new RegExp(`${name}=(\\d+)`).exec(String(file.screen))?.[1] ?? usual)
    const [width, height] = [setting("width", STAGE_SIZE), setting("height", STAGE_SIZE)]
    const rotation = setting("rotation", 0)
    const [across, down] = rotation % 180 === 0 ? [SHORT_SIDE, LONG_SIDE] : [LONG_SIDE, SHORT_SIDE]
    if (![0, 90, 180, 270].includes(rotation))
        yield { path, message: "needs a rotation of 0, 90, 180 or 270." }
    else if (![width, height].every(side => side === SHORT_SIDE || side === LONG_SIDE))
        yield { path, message: "must be 240x240, 320x240 or 240x320." }
    else if (width + setting("offsetX", 0) > across || height + setting("offsetY", 0) > down)
        yield {
            path,
            message: `reaches outside the controller's memory, which is ${across}x${down} at this rotation.`,
        }
    if (setting("MHz", 32) < 16 || setting("MHz", 32) > 80)
        yield { path, message: "needs MHz from 16 to 80." }
}

export function* stickIsWhole(file: BoardFile, chip: Chip): Iterable<Fault> {
    const [pad] = servicesOf(file, "gamepad")
    if (!pad) {
        if (file.stick !== undefined)
            yield { path: ["stick"], message: 'needs a "gamepad" service.' }
        return
    }
    const path = ["services", file.services?.indexOf(pad) ?? 0]
    const needed = [...(AXES.some(key => key in pad) ? AXES : WAYS), "pinA", "pinB"]
    const missing = needed.filter(key => !(key in pad))
    if (missing.length > 0) yield { path, message: `lacks ${missing.join(", ")}, for the stick.` }
    for (const key of AXES) {
        const gpio = gpioOf(file, pad[key])
        if (gpio !== undefined && !chip.analog.includes(gpio))
            yield {
                path: [...path, key],
                message: `is GPIO ${gpio}, but an axis must be one of ${chip.analog.join(", ")}.`,
            }
    }
}
