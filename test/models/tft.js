// An ST7789 or an ILI9341 with its panel, from the datasheets. It refuses what comes too early.

const [COLUMNS, ROWS] = [240, 320]
const [NOP, SWRESET, SLPOUT, NORON, INVON, DISPON] = [0x00, 0x01, 0x11, 0x13, 0x21, 0x29]
const [CASET, RASET, RAMWR, MADCTL, COLMOD] = [0x2a, 0x2b, 0x2c, 0x36, 0x3a]
const [MY, MX, MV, BGR] = [0x80, 0x40, 0x20, 0x08]
const KNOWN = [NOP, SWRESET, SLPOUT, NORON, INVON, DISPON, CASET, RASET, RAMWR, MADCTL, COLMOD]
/** Any command must wait this long after a reset or SLPOUT, and SLPOUT the longer time after a reset. */
const [SETTLE_MILLIS, RESET_MILLIS] = [5, 120]

export const toRgb565 = rgb => ((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x7e0) | ((rgb >> 3) & 0x1f)

export class TftModel {
    /** What it has refused, in words. */
    faults = []
    /** Called with the old and the new colour of each pixel that changes. */
    onChange = () => {}
    /** Called with the place in memory of each pixel that is written. */
    onPixel = () => {}
    /** Counts the writes of memory. */
    writes = 0
    /** It powers up full of noise. */
    #memory = Uint16Array.from({ length: COLUMNS * ROWS }, (_, i) => i * 40503)
    #panel
    #state
    #parameters = []
    #command
    /** The bits of a byte that is not yet whole, and how many they are. */
    #bits = 0
    #bitCount = 0

    /**
     * `panel` says how the glass differs from what each controller is usually sold with: whether it
     * is a `negative`, has `blueFirst`, and at which row of the memory it starts (`firstRow`).
     */
    constructor(controller, panel = {}) {
        const isILI9341 = controller === "ili9341"
        const usual = { mirrored: isILI9341, blueFirst: isILI9341, negative: !isILI9341 }
        this.#panel = { ...usual, firstRow: 0, ...panel }
        this.#restart(0)
    }

    /** So many rising edges of the clock while CS is low. Each takes a bit, and each eighth ends a byte. */
    clock(bits, count, isData, now) {
        this.#bits = (this.#bits << count) | bits
        this.#bitCount += count
        if (this.#bitCount < 8) return
        this.#bitCount -= 8
        const byte = this.#bits >> this.#bitCount
        this.#bits &= (1 << this.#bitCount) - 1
        this.#receive(byte, isData, now)
    }

    /** CS has gone high, which drops a byte that is not whole. */
    deselect() {
        this.#bits = this.#bitCount = 0
    }

    /** The RESET pin. */
    reset(now) {
        this.deselect()
        this.#restart(now)
    }

    #restart(now) {
        this.#state = {
            resetAt: now,
            readyAt: now + SETTLE_MILLIS,
            access: 0,
            [CASET]: [0, 0],
            [RASET]: [0, 0],
        }
    }

    #receive(byte, isData, now) {
        if (isData) return this.#data(byte)
        const state = this.#state
        this.#command = undefined
        this.#parameters = []
        if (now < state.readyAt || (byte === SLPOUT && now < state.resetAt + RESET_MILLIS))
            return void this.faults.push(`command ${byte} came too early`)
        if (!KNOWN.includes(byte)) return void this.faults.push(`command ${byte} is unknown`)
        this.#command = byte
        if (byte === SWRESET) this.#restart(now)
        else if (byte === SLPOUT)
            Object.assign(state, { awake: true, readyAt: now + SETTLE_MILLIS })
        else if (byte === DISPON) state.on = true
        else if (byte === INVON) state.inverted = true
        else if (byte === RAMWR)
            [state.x, state.y] = [state[CASET][0], state[RASET][0], this.writes++]
    }

    /** The panel as RGB565, row by row, for someone who has turned it so that a picture of this rotation is upright. */
    view(width, height, rotation) {
        const { awake, on, inverted, access } = this.#state
        const { mirrored, blueFirst, negative, firstRow } = this.#panel
        const [across, down] = rotation % 180 === 0 ? [width, height] : [height, width]
        return Uint16Array.from({ length: width * height }, (_, i) => {
            const [x, y] = [i % width, Math.floor(i / width)]
            const [column, row] =
                rotation === 0
                    ? [x, y]
                    : rotation === 90
                      ? [across - 1 - y, x]
                      : rotation === 180
                        ? [across - 1 - x, down - 1 - y]
                        : [y, down - 1 - x]
            let colour =
                this.#memory[
                    (firstRow + row) * COLUMNS + (mirrored ? COLUMNS - 1 - column : column)
                ]
            if (Boolean(access & BGR) !== blueFirst)
                colour = (colour >> 11) | (colour & 0x7e0) | (colour << 11)
            if (Boolean(inverted) !== negative) colour = ~colour
            return awake && on ? colour : 0
        })
    }

    #data(byte) {
        const [state, command, bytes] = [this.#state, this.#command, this.#parameters]
        bytes.push(byte)
        if (command === MADCTL) state.access = byte
        else if (command === COLMOD) state.is16Bit = (byte & 7) === 5
        else if (command === RAMWR && bytes.length === 2)
            this.#pixel((bytes.shift() << 8) | bytes.shift())
        else if (bytes.length === 4)
            state[command] = [(bytes[0] << 8) | bytes[1], (bytes[2] << 8) | bytes[3]]
    }

    #pixel(colour) {
        const state = this.#state
        const { x, y, access } = state
        let [column, row] = access & MV ? [y, x] : [x, y]
        if (!state.is16Bit || column >= COLUMNS || row >= ROWS || y > state[RASET][1])
            return void this.faults.push(`a pixel at ${x},${y} has no place`)
        if (access & MX) column = COLUMNS - 1 - column
        if (access & MY) row = ROWS - 1 - row
        const before = this.#memory[row * COLUMNS + column]
        this.#memory[row * COLUMNS + column] = colour
        this.onPixel(row * COLUMNS + column)
        if (before !== colour) this.onChange(before, colour, x, y)
        if (++state.x > state[CASET][1]) [state.x, state.y] = [state[CASET][0], y + 1]
    }
}
