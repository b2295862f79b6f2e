// What each chip's pins can do, and where they are on its usual board.
import type { Usb } from "../link/usb"

export interface Chip {
    /** The `archId` of a board file. */
    readonly id: string
    readonly name: string
    readonly usb: Usb
    /** The stock runtime's file, where it goes in flash, and the chip's number in such a file. */
    readonly runtime: string
    readonly flashOffset: number
    readonly imageId: number
    /** The GPIOs that are free for parts. */
    readonly pins: number[]
    /** Why each of the others is not. */
    readonly reserved: Record<string, number[]>
    /** These are free only on a module that has no PSRAM. */
    readonly psram?: number[]
    /** These have no output and no pull resistor. */
    readonly inputOnly: number[]
    /** Their levels at reset choose how the chip starts. */
    readonly strapping: number[]
    readonly analog: number[]
    readonly outline: Outline
}

/** A development board from above. A number is a GPIO, and both headers run from the top. */
export interface Outline {
    readonly name: string
    readonly usbAt: "top" | "bottom"
    readonly left: string
    readonly right: string
    /** The pins are numbered round the board as on a chip, and not down each header. */
    readonly numberedRound: boolean
}

const range = (from: number, to: number): number[] =>
    Array.from({ length: to - from + 1 }, (_, i) => from + i)

export const NO_RUNTIME_FOR_RP2350 =
    "DeviceScript has no runtime for its RP2350 chip. Use an original Pico, a Pico W or an ESP32."

const PICO: Chip = {
    id: "rp2040",
    name: "RP2040",
    usb: "pico",
    runtime: "devicescript-rp2040-pico.uf2",
    flashOffset: 0,
    imageId: 0xe48bff56,
    pins: range(0, 29),
    reserved: {},
    inputOnly: [],
    strapping: [],
    analog: range(26, 29),
    outline: {
        name: "Raspberry Pi Pico",
        usbAt: "top",
        left: "0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15",
        right: "VBUS VSYS GND 3V3_EN 3V3 VREF 28 AGND 27 26 RUN 22 GND 21 20 19 18 GND 17 16",
        numberedRound: true,
    },
}

export const CHIPS: Chip[] = [
    PICO,
    {
        ...PICO,
        id: "rp2040w",
        runtime: "devicescript-rp2040w-pico_w.uf2",
        pins: [...range(0, 22), ...range(26, 28)],
        reserved: { "the radio": [23, 24, 25, 29] },
    },
    {
        id: "esp32",
        name: "ESP32",
        usb: "bridge",
        runtime: "devicescript-esp32-esp32_bare-0x1000.bin",
        flashOffset: 0x1000,
        imageId: 0,
        pins: [0, 2, 4, 5, ...range(12, 19), 21, 22, 23, 25, 26, 27, ...range(32, 39)],
        reserved: { "the USB bridge": [1, 3], flash: range(6, 11) },
        psram: [16, 17],
        inputOnly: range(34, 39),
        strapping: [0, 2, 5, 12, 15],
        analog: range(32, 39),
        outline: {
            name: "ESP32-DevKitC",
            usbAt: "bottom",
            left: "3V3 EN 36 39 34 35 32 33 25 26 27 14 12 GND 13 D2 D3 CMD 5V",
            right: "GND 23 22 TX RX 21 GND 19 18 5 17 16 4 0 2 15 D1 D0 CLK",
            numberedRound: false,
        },
    },
    {
        id: "esp32c3",
        name: "ESP32-C3",
        usb: "espressif",
        runtime: "devicescript-esp32c3-esp32c3_bare-0x0.bin",
        flashOffset: 0,
        imageId: 5,
        pins: [...range(0, 10), 20, 21],
        reserved: { flash: range(11, 17), USB: [18, 19] },
        inputOnly: [],
        strapping: [2, 8, 9],
        analog: range(0, 4),
        outline: {
            name: "ESP32-C3 SuperMini",
            usbAt: "top",
            left: "5 6 7 8 9 10 20 21",
            right: "5V GND 3V3 4 3 2 1 0",
            numberedRound: false,
        },
    },
    {
        id: "esp32s2",
        name: "ESP32-S2",
        usb: "espressif",
        runtime: "devicescript-esp32s2-esp32s2_bare-0x1000.bin",
        flashOffset: 0x1000,
        imageId: 2,
        pins: [...range(0, 18), 21, ...range(33, 46)],
        reserved: { USB: [19, 20], flash: range(26, 32) },
        inputOnly: [46],
        strapping: [0, 45, 46],
        analog: range(1, 10),
        outline: {
            name: "ESP32-S2-DevKitM-1",
            usbAt: "bottom",
            left: "3V3 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 5V GND",
            right: "GND RST 46 45 44 43 42 41 40 39 38 37 36 35 34 33 26 21 20 19 18",
            numberedRound: false,
        },
    },
    {
        id: "esp32s3",
        name: "ESP32-S3",
        usb: "espressif",
        runtime: "devicescript-esp32s3-esp32s3_bare-0x0.bin",
        flashOffset: 0,
        imageId: 9,
        pins: [...range(0, 18), 21, ...range(33, 48)],
        reserved: { USB: [19, 20], flash: range(26, 32) },
        inputOnly: [],
        strapping: [0, 3, 45, 46],
        analog: range(1, 10),
        outline: {
            name: "ESP32-S3-DevKitC-1",
            usbAt: "bottom",
            left: "3V3 3V3 RST 4 5 6 7 15 16 17 18 8 3 46 9 10 11 12 13 14 5V GND",
            right: "GND 43 44 1 2 42 41 40 39 38 37 36 35 0 45 48 47 21 20 19 GND GND",
            numberedRound: false,
        },
    },
]

// An ESP32 routes any bus to any pin. On an RP2040, each pin has one role on one port of each bus.
export const RP2040_BUSES = {
    SDA: (pin: number) => (pin % 2 === 0 ? (pin >> 1) & 1 : undefined),
    SCL: (pin: number) => (pin % 2 === 1 ? (pin >> 1) & 1 : undefined),
    "SPI clock": (pin: number) => (pin % 4 === 2 ? (pin >> 3) & 1 : undefined),
    "SPI data": (pin: number) => (pin % 4 === 3 ? (pin >> 3) & 1 : undefined),
}
/** The runtime takes the log's UART from bit 2 of its pin, which is right for these alone. */
export const RP2040_LOG_PINS = [0, 4, 16, 20]
