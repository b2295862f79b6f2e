// The shape of a board file: DeviceScript's own keys, and this firmware's. See docs/board-files.md.
import { z } from "zod"
import { advice } from "./advice"
import { CHIPS, NO_RUNTIME_FOR_RP2350 } from "./chips"
import { SCREEN_SETTINGS, settingFaults, UART_SETTINGS, wordsOf } from "./settings"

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

const oneOf = <Name extends string>(names: readonly Name[]): z.ZodType<Name> =>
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

const LAMP_GROUPS = ["digit", "lives", "rgb"]

/** The firmware can only read a text, so a list of words becomes one. */
const commonAnode = z
    .union([text, z.array(text)], `must name any of: ${LAMP_GROUPS.join(" ")}`)
    .transform(words => [words].flat().join(" ").toLowerCase())
    .refine(
        words => words.split(/[\s,]+/).every(word => word === "" || LAMP_GROUPS.includes(word)),
        `must name any of: ${LAMP_GROUPS.join(" ")}`,
    )

const uart = text
    .trim()
    .min(1, 'must look like "baud=115200"')
    .superRefine((it, context) => {
        for (const message of settingFaults(wordsOf(it), UART_SETTINGS)) context.addIssue(message)
    })

const CONTROLLERS = ["st7789", "ili9341"]

const screen = text.superRefine((it, context) => {
    const [controller = "", ...settings] = wordsOf(it)
    if (!CONTROLLERS.includes(controller))
        context.addIssue(`must start with its controller: ${CONTROLLERS.join(" or ")}`)
    for (const message of settingFaults(settings, SCREEN_SETTINGS)) context.addIssue(message)
})

/** The parts that a ready-made board may come with. */
const PARTS = ["screen", "gamepad", "lamps", "button", "buzzer"] as const
export type Part = (typeof PARTS)[number]

const CHIP_IDS = CHIPS.map(chip => chip.id)

export const BOARD_FILE = section({
    devName: text.min(1, "must not be empty"),
    productId: z
        .union([z.int(), z.string()], 'must be like "0x3b7e5100"')
        .refine(
            id => /^3[\da-f]{7}$/.test(Number(id).toString(16)),
            'must be 8 hex digits from 3, like "0x3b7e5100"',
        ),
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
    uart: uart.optional(),
    box: z.literal("switches", 'can only be "switches"').optional(),
    screen: screen.optional(),
    stick: z.literal("diagonal", 'can only be "diagonal"').optional(),
    buttons: oneOf(["diamond", "column", "corners"]).optional(),
    // These three are for `qbert check`, and are not flashed.
    builtIn: z.array(oneOf(PARTS), "must be a list, in [ ]").optional(),
    psram: flag.optional(),
    pullResistors: z.array(count, "must be a list of GPIO numbers, in [ ]").optional(),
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
