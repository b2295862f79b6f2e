// What a board file can get wrong about a stick and its buttons.
import type { Chip } from "./chips"
import { gpioOf, type Service, servicesOf } from "./pins"
import type { BoardFile, Fault } from "./schema"

const WAYS = ["pinUp", "pinDown", "pinLeft", "pinRight"]
const AXES = ["pinAX", "pinAY"]
const FACES = ["pinA", "pinB", "pinX", "pinY"]

export const isAnalog = (pad: Service): boolean => AXES.some(key => key in pad)

export function* padIsWhole(file: BoardFile, chip: Chip): Iterable<Fault> {
    const [pad] = servicesOf(file, "gamepad")
    if (!pad) {
        for (const key of ["stick", "buttons"].filter(it => it in file))
            yield { path: [key], message: 'needs a "gamepad" service.' }
        return
    }
    const path = ["services", file.services?.indexOf(pad) ?? 0]
    function* needs(keys: string[], part: string): Iterable<Fault> {
        const missing = keys.filter(key => !(key in pad))
        if (missing.length > 0) yield { path, message: `lacks ${missing.join(", ")}, for ${part}.` }
    }

    if (file.buttons === "corners") {
        yield* needs(FACES, "the four corners")
        const others = Object.keys(pad).filter(key => key.startsWith("pin") && !FACES.includes(key))
        const message = 'would do nothing, as "corners" are the only buttons.'
        for (const key of others) yield { path: [...path, key], message }
        if ("stick" in file) yield { path: ["stick"], message }
        return
    }
    yield* needs([...(isAnalog(pad) ? AXES : WAYS), "pinA", "pinB"], "the stick")
    if (file.buttons === "column") yield* needs(["pinX", "pinY"], "the column")
    for (const key of AXES) {
        const gpio = gpioOf(file, pad[key])
        if (gpio !== undefined && !chip.analog.includes(gpio))
            yield {
                path: [...path, key],
                message: `is GPIO ${gpio}, but an axis must be one of ${chip.analog.join(", ")}.`,
            }
    }
}
