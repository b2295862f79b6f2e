// The shape of a board file: DeviceScript's own keys, and this firmware's. See docs/board-files.md.
import { distance } from "fastest-levenshtein"
import { z } from "zod"
import { CHIPS, NO_RUNTIME_FOR_RP2350 } from "./chips"

/** The one of `names` that `word` is most likely a slip for, if any is near enough. */
export function likelyMeant(word: string, names: string[]): string | undefined {
    const bare = (text: string): string => text.toUpperCase().replace(/[^A-Z\d]/g, "")
    const slips = (name: string): number => distance(bare(word), bare(name))
    const [nearest] = names.toSorted((a, b) => slips(a) - slips(b))
    if (nearest === undefined) return undefined
    return 3 * slips(nearest) <= Math.max(bare(word).length, bare(nearest).length)
        ? nearest
        : undefined
}

function advice(word: string, names: string[]): string {
    const meant = likelyMeant(word, names)
    return meant ? `Did you mean "${meant}"?` : `Choose from ${names.join(", ")}.`
}

/** DeviceScript takes a key that starts with one of these for a comment. */
export const isComment = (key: string): boolean => /^[#$]/.test(key)

/** An object that may have comments, but no other key than those of `shape`. */
function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
    const known = Object.keys(shape)
    return z.looseObject(shape, "must be an object, in { }").superRefine(
        (object, context) => {
            for (const key of Object.keys(object)) {
                if (known.includes(key) || isComment(key)) continue
                const message = `is not a key here. ${advice(key, known)}`
                context.addIssue({ code: "custom", path: [key], message })
            }
        },
        { when: ({ value }) => typeof value === "object" && value !== null },
    )
}

const oneOf = (names: string[]): z.ZodType<string> =>
    z.enum(names, { error: ({ input }) => `is unknown. ${advice(String(input), names)}` })
const text = z.string("must be a text, in quotes")
const flag = z.boolean("must be true or false")
const count = z.int("must be a whole number").nonnegative("must not be negative")
const pin = z.union([z.int(), z.string()], 'must be a GPIO number, or a label from "pins"')
const anything = z.unknown().optional()

const service = { service: text, name: text.optional(), variant: anything }

const PAD_PINS = "Up Down Left Right AX AY Low High A B X Y Menu Select Reset Exit".split(" ")

/** The services that this firmware uses. */
const SERVICES: Record<string, z.ZodType> = {
    button: section({ ...service, pin, pinBacklight: pin.optional(), activeHigh: flag.optional() }),
    buzzer: section({ ...service, pin, activeLow: flag.optional() }),
    gamepad: section({
        ...service,
        ...Object.fromEntries(PAD_PINS.map(name => [`pin${name}`, pin.optional()])),
        activeHigh: flag.optional(),
    }),
}
/** The rest of the runtime's, which are passed on as they are. */
const OTHER_SERVICES = `accelerometer flex hidJoystick hidKeyboard hidMouse lightBulb motion
    motor power relay rotaryEncoder servo switch analog:lightLevel analog:potentiometer
    analog:reflectedLight analog:soilMoisture analog:soundLevel analog:waterLevel`.split(/\s+/)

const anyService = z
    .looseObject({ service: oneOf([...Object.keys(SERVICES), ...OTHER_SERVICES]) })
    .superRefine((it, context) => {
        const issues = SERVICES[it.service]?.safeParse(it).error?.issues ?? []
        for (const { path, message } of issues) context.addIssue({ code: "custom", path, message })
    })

export const LAMP_GROUPS = ["digit", "lives", "rgb"]

/** The firmware can only read a text, so a list of words becomes one. */
const commonAnode = z
    .union([text, z.array(text)], `must name any of: ${LAMP_GROUPS.join(" ")}`)
    .transform(words => [words].flat().join(" ").toLowerCase())
    .refine(
        words => words.split(/[\s,]+/).every(word => word === "" || LAMP_GROUPS.includes(word)),
        `must name any of: ${LAMP_GROUPS.join(" ")}`,
    )

const CHIP_IDS = CHIPS.map(chip => chip.id)

export const BOARD_FILE = section({
    devName: text.min(1, "must not be empty"),
    productId: z
        .union([z.int(), z.string()], 'must be like "0x3b7e5100"')
        .refine(id => Number(id) >>> 28 === 3, 'must be 8 hex digits from 3, like "0x3b7e5100"'),
    archId: z.enum(CHIP_IDS, {
        error: ({ input }) =>
            /^rp235/i.test(String(input))
                ? `is a Pico 2. ${NO_RUNTIME_FOR_RP2350}`
                : `is unknown. ${advice(String(input), CHIP_IDS)}`,
    }),
    pins: z.record(z.string(), z.unknown(), "must be an object, in { }").optional(),
    services: z.array(anyService, "must be a list, in [ ]").optional(),
    i2c: section({
        pinSDA: pin,
        pinSCL: pin,
        kHz: count.min(1, "must be 1 to 1000").max(1000, "must be 1 to 1000").optional(),
        inst: count.optional(),
    }).optional(),
    log: section({ pinTX: pin, baud: count.optional() }).optional(),
    devNetwork: flag.optional(),
    commonAnode: commonAnode.optional(),
    uart: text
        .regex(
            /^((^| +)(address|crystal|baud)=(0x[\da-fA-F]+|[1-9]\d*))+$/,
            'must look like "address=0x48 crystal=14745600 baud=115200"',
        )
        .optional(),
    box: z.literal("switches", 'can only be "switches"').optional(),
    screen: text
        .regex(
            /^(st7789|ili9341)( +(width|height|rotation|offsetX|offsetY|MHz)=(0|[1-9]\d*))*$/,
            'must be st7789 or ili9341, and may go on like " width=320 height=240 rotation=90 offsetX=0 offsetY=0 MHz=32"',
        )
        .optional(),
    stick: z.literal("diagonal", 'can only be "diagonal"').optional(),
    // DeviceScript's keys that mean nothing to this firmware.
    ...Object.fromEntries(
        "url led jacdac sd sPin scanI2C flashPageSize fstorOffset fstorPages @name @version"
            .split(" ")
            .map(key => [key, anything]),
    ),
})

export type BoardFile = z.infer<typeof BOARD_FILE> & { $description?: string }

/** Something wrong with the value at `path`. The message follows the key in a sentence. */
export interface Fault {
    readonly path: PropertyKey[]
    readonly message: string
}
