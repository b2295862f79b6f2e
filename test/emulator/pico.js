// A Raspberry Pi Pico: rp2040js, with what that lacks and the stock runtime needs.
import { readFileSync } from "node:fs"
import { GPIOPinState, Simulator } from "rp2040js"
import { Random } from "../../src/games/random.ts"
import { FlashCache, USUAL_MISS_CYCLES } from "./flashcache.js"
import { UsbCable } from "./usb.js"

const FLASH_BASE = 0x10000000
const FLASH_BYTES = 2 << 20
const SECTOR = 4096
const NANOS_A_CYCLE = 8
/** Typical for the Pico's W25Q16JV. */
const ERASE_MICROS = 45_000
const PROGRAM_MICROS = 400
const AIRCR = 0xd0c
/** A pass of the runtime's main loop that is shorter than this found nothing to do. */
const IDLE_PASS_NANOS = 100_000
const LONGEST_SKIP_NANOS = 500_000
const BUTTON_SAMPLE_MILLIS = 10
/** Seeded, so that a run can be repeated, and shared, so that no two boots are alike. */
const noise = new Random(1)

/** Writes a UF2 file as the boot loader does: only the sectors that it touches are erased. */
export function writeUf2(uf2, flash = new Uint8Array(FLASH_BYTES).fill(0xff)) {
    const erased = new Set()
    for (let block = 0; block < uf2.length; block += 512) {
        const address = uf2.readUInt32LE(block + 12) - FLASH_BASE
        const sector = address - (address % SECTOR)
        if (!erased.has(sector)) flash.fill(0xff, sector, sector + SECTOR)
        erased.add(sector)
        flash.set(uf2.subarray(block + 32, block + 32 + uf2.readUInt32LE(block + 16)), address)
    }
    return flash
}

/** The head of the runtime's main loop: where the branch after its `wfe` leads, 15 or so back. */
function findMainLoop(flash) {
    const words = new Uint16Array(flash.buffer, flash.byteOffset, 1 << 16)
    const wfe = words.findIndex((word, i) => word === 0xbf20 && words[i + 1] >> 4 === 0xe7e)
    if (wfe < 0) throw new Error("The runtime's main loop is not where it was expected.")
    return FLASH_BASE + 2 * (wfe + 3 + ((words[wfe + 1] << 21) >> 21))
}

export class Pico {
    sleptMillis = 0
    /** Set once the program has asked for a reset. The owner then boots a new Pico from `flash`. */
    resetting = false
    /** Gets the start and the length of each pass of the main loop that did some work, in ms. */
    onPass = () => {}
    /** Called before each erase or write of flash. */
    onFlashWrite = () => {}
    /** The runtime's log, as sent on its UART. */
    log = ""
    #traps = new Map()
    #trapped = new Uint8Array(1 << 16)
    #passStart = 0
    #stirredUntil = 0

    /**
     * With `skipSpins`, time jumps to the next event, 0.5 ms at most, after a pass in which the
     * CPU only spun. That is several times quicker, and can only make the firmware look slower.
     */
    constructor(flash, { usb = true, skipSpins = true, missCycles = USUAL_MISS_CYCLES } = {}) {
        const { rp2040, clock } = new Simulator()
        this.mcu = rp2040
        this.clock = clock
        const ignore = () => {}
        // rp2040js only logs SEV, which should set the event register.
        const info = (_, message) => (rp2040.core.eventRegistered ||= message === "SEV")
        rp2040.logger = { debug: ignore, info, warn: ignore, error: ignore }
        rp2040.onBreak = () => {
            throw new Error(`The runtime crashed:\n${this.log.slice(-1000)}`)
        }
        rp2040.loadBootrom(
            new Uint32Array(Uint8Array.from(readFileSync(process.env.PICO_BOOTROM)).buffer),
        )
        rp2040.flash.set(flash)
        rp2040.core.PC = FLASH_BASE
        this.cache = new FlashCache(rp2040, missCycles)
        if (usb) this.usb = new UsbCable(this)
        this.#addFlashChip()
        this.#addReset()
        this.#addNoise()
        this.#paceLog()
        this.#watchMainLoop(skipSpins)
    }

    get millis() {
        return this.clock.nanos / 1e6
    }

    get flash() {
        return this.mcu.flash.slice(0, FLASH_BYTES)
    }

    /** When the pass of the main loop that is running began, in ms. */
    get passStart() {
        return this.#passStart / 1e6
    }

    after(millis, action) {
        const alarm = this.clock.createAlarm(action)
        alarm.schedule(millis * 1e6)
        return alarm
    }

    /** Something is in flight, so no spin may be skipped for a while. */
    stir(millis) {
        this.#stirredUntil = Math.max(this.#stirredUntil, this.millis + millis)
    }

    setPin(pin, high) {
        if (high !== this.mcu.gpio[pin].inputValue) this.stir(BUTTON_SAMPLE_MILLIS)
        this.mcu.gpio[pin].setInputValue(high)
    }

    isHigh(pin) {
        return this.mcu.gpio[pin].value === GPIOPinState.High
    }

    onPin(pin, listener) {
        this.mcu.gpio[pin].addListener(state => listener(state === GPIOPinState.High))
    }

    /** Runs for `millis`, or until `done()`. Tells whether it is done. */
    run(millis, done = () => false) {
        const end = this.clock.nanos + millis * 1e6
        while (this.clock.nanos < end && !this.resetting) {
            if (done()) return true
            if (this.mcu.core.waiting) {
                const nanos = this.#untilEvent(end - this.clock.nanos)
                this.sleptMillis += nanos / 1e6
                this.#passStart += nanos
                this.clock.tick(nanos)
            } else this.#execute(Math.min(end, this.clock.nanos + 100_000))
        }
        return done()
    }

    #untilEvent(most) {
        return this.clock.nextAlarm ? Math.min(this.clock.nanosToNextAlarm, most) : most
    }

    #execute(until) {
        const { clock, cache } = this
        const { core } = this.mcu
        const { registers } = core
        const trapped = this.#trapped
        while (clock.nanos < until && !core.waiting) {
            if (core.interruptsUpdated) core.checkForInterrupts()
            if (trapped[registers[15] & 0xffff]) this.#traps.get(registers[15] & ~1)?.(registers)
            const cycles = core.executeInstruction() + cache.stall
            cache.stall = 0
            clock.tick(cycles * NANOS_A_CYCLE)
        }
    }

    /** Calls `action` whenever the CPU reaches `address`. */
    trap(address, action) {
        this.#traps.set(address, action)
        this.#trapped[address & 0xffff] = this.#trapped[(address | 1) & 0xffff] = 1
    }

    #watchMainLoop(skipSpins) {
        let slept = 0
        let spins = 0
        this.trap(findMainLoop(this.mcu.flash), () => {
            const nanos = this.clock.nanos - this.#passStart
            const worked = nanos > IDLE_PASS_NANOS
            if (worked) this.onPass(this.passStart, nanos / 1e6)
            if (worked) this.stir(0.3)
            spins = worked || slept !== this.sleptMillis ? 0 : spins + 1
            if (skipSpins && spins > 1 && this.millis > this.#stirredUntil)
                this.clock.tick(this.#untilEvent(LONGEST_SKIP_NANOS))
            slept = this.sleptMillis
            this.#passStart = this.clock.nanos
        })
    }

    /** Flash is read-only in rp2040js, and has no id. This stands in for the ROM's two writers. */
    #addFlashChip() {
        const { mcu } = this
        const replace = (code, write) => {
            let entry = mcu.readUint16(0x14)
            while (mcu.readUint16(entry) !== Buffer.from(code).readUInt16LE()) entry += 4
            this.trap(mcu.readUint16(entry + 2) & ~1, registers => {
                this.onFlashWrite()
                this.cache.flush()
                this.clock.tick(write(...registers) * 1000)
                mcu.core.PC = mcu.core.LR & ~1
            })
        }
        replace("RE", (start, length) => {
            mcu.flash.fill(0xff, start, start + length)
            return (ERASE_MICROS * length) / SECTOR
        })
        replace("RP", (start, source, length) => {
            for (let i = 0; i < length; i++) mcu.flash[start + i] &= mcu.readUint8(source + i)
            return (PROGRAM_MICROS * length) / 256
        })

        const [DATA, READ_UNIQUE_ID] = [0x60, 0x4b]
        const ssi = mcu.peripherals[0x18000]
        const [read, write] = [ssi.readUint32.bind(ssi), ssi.writeUint32.bind(ssi)]
        let answer = []
        ssi.readUint32 = offset =>
            offset === DATA && answer.length > 0 ? answer.shift() : read(offset)
        ssi.writeUint32 = (offset, value) => {
            if (offset === DATA && value === READ_UNIQUE_ID)
                answer = [0, 0, 0, 0, 0, ...Buffer.from("emulated")]
            write(offset, value)
        }
    }

    /** The ring oscillator's random bit, from which the runtime makes its random numbers. */
    #addNoise() {
        const RANDOM_BIT = 0x1c
        const oscillator = this.mcu.peripherals[0x40060]
        const read = oscillator.readUint32.bind(oscillator)
        oscillator.readUint32 = offset => (offset === RANDOM_BIT ? noise.below(2) : read(offset))
    }

    #addReset() {
        const { ppb } = this.mcu
        const write = ppb.writeUint32.bind(ppb)
        ppb.writeUint32 = (offset, value) =>
            offset === AIRCR ? (this.resetting = true) : write(offset, value)
    }

    /** In rp2040js a UART sends in no time. This gives it its baud rate and its 32-byte FIFO. */
    #paceLog() {
        const [uart] = this.mcu.uart
        let queued = 0
        const shift = this.clock.createAlarm(() => {
            if (--queued > 0) shift.schedule(1e10 / uart.baudRate)
            this.mcu.dma.setDREQ(uart.dreq.tx)
        })
        uart.onByte = byte => {
            this.log += String.fromCharCode(byte)
            if (++queued === 1) shift.schedule(1e10 / uart.baudRate)
            if (queued > 32) this.mcu.dma.clearDREQ(uart.dreq.tx)
        }
    }
}
