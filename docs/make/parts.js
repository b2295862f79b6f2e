// What is wired to each pin of a board, from its board file.
import { LAMP_LABELS } from "../../src/cabinet/panel.ts"

const LAMPS = LAMP_LABELS.split(" ")
const CHAIN = { SR_DATA: "SER of chip 1", SR_CLOCK: "SRCLK of all", SR_LATCH: "RCLK of all" }

/** Green and blue dies drop about 3 V, which leaves less for their resistors. */
const resistorFor = label => (["RGB_G", "RGB_B"].includes(label) ? "220 Ω" : "470 Ω")

/** Each part has a name, its `ties` to the supply, and a wire for each pin that it takes. */
export function partsOf({ pins, services = [], i2c, uart, log, commonAnode = "" }) {
    const labelled = (prefix, terminal) =>
        Object.entries(pins)
            .filter(([label]) => label.startsWith(prefix))
            .map(([label, pin]) => ({
                pin,
                label,
                terminal: terminal(label.slice(prefix.length), label),
                resistor: LAMPS.includes(label) ? resistorFor(label) : undefined,
            }))
    const service = (label, terminal, resistor) =>
        services
            .filter(({ name }) => name === label)
            .map(({ pin }) => ({ pin, label, terminal, resistor }))
    const common = word => (commonAnode.includes(word) ? "anodes to 3V3" : "cathodes to GND")
    const senses = labelled("SENSE_", line => `sense line ${line}`)
    const bus = senses.length > 0 ? "SC16IS750 and LCD" : "SC16IS750"
    const parts = [
        ["7-segment digit", common("digit"), labelled("SEG_", letter => `segment ${letter}`)],
        ["Life LEDs", common("lives"), labelled("LIFE_", number => `LED ${number}`)],
        ["RGB LED", common("rgb"), labelled("RGB_", letter => letter)],
        ["74HC595 chain", "OE to GND, SRCLR to 3V3", labelled("SR_", (_, label) => CHAIN[label])],
        ["Diode matrix", "scan lines from chip 3", senses],
        ["Pause button", "other leg to GND", service("pause", "one leg")],
        ["Piezo buzzer", "other leg to GND", service("buzzer", "one leg", "220 Ω")],
        [
            bus,
            "each line pulled up to 3V3",
            uart
                ? [
                      { pin: i2c.pinSDA, label: "i2c", terminal: "SDA" },
                      { pin: i2c.pinSCL, label: "i2c", terminal: "SCL" },
                      ...service("uartIrq", "IRQ"),
                  ]
                : [],
        ],
        [
            "Nothing",
            "keeps the Pico awake",
            log ? [{ pin: log.pinTX, label: "log", terminal: "leave open" }] : [],
        ],
    ]
    return parts
        .map(([name, ties, wires]) => ({ name, ties, wires }))
        .filter(({ wires }) => wires.length > 0)
}
