import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { ImpatientI2C } from "../../src/cabinet/absent"
import type { Link, LinkListener } from "../../src/cabinet/cabinet"
import { createDebouncer } from "../../src/cabinet/debouncer"
import { createUartLink } from "../../src/cabinet/uartlink"
import { blanks } from "../../src/common/text"
import { createShiftChain } from "../../src/drivers/74hc595"
import { createLedBank } from "../../src/drivers/ledbank"
import { SC16IS750 } from "../../src/drivers/sc16is750"
import { Priority } from "../../src/loop/tuning"
import { ShiftChainModel } from "../models/74hc595"
import { UartModel } from "../models/sc16is750"
import { FakeI2C, FakePin, LOOP } from "./fakes"

const CRYSTAL = 14745600

function wireChain(model: ShiftChainModel) {
    const spi = async (bytes: Buffer) => {
        for (let i = 0; i < bytes.length; i++) {
            model.shift(bytes[i])
            await ds.sleep(1)
        }
    }
    return createShiftChain(spi, new FakePin(high => model.setLatch(high)), model.outputs.length)
}

describe("74HC595 chain", () => {
    test("applies all writes with one latch, and only when one changed an output", async () => {
        const model = new ShiftChainModel(3)
        const chain = wireChain(model)
        chain.set(0, 1)
        chain.set(2, 0x80)
        await chain.flush()
        expect(model.outputs.join()).toBe("1,0,128")
        chain.set(0, 1)
        await chain.flush()
        expect(model.latches).toBe(1)
    })

    test("never latches half of an update", async () => {
        const model = new ShiftChainModel(3)
        const chain = wireChain(model)
        LOOP.job(Priority.Lamps, chain.flush)()
        await ds.sleep(1)
        for (let chip = 0; chip < 3; chip++) chain.set(chip, 7)
        await ds.sleep(100)
        expect(`${model.latches} ${model.outputs.join()}`).toBe("1 7,7,7")
    })
})

describe("LED bank", () => {
    test("drives every pin at first, then only those that change", () => {
        const pins = [new FakePin(), new FakePin()]
        createLedBank([pins[0], undefined, pins[1]], 0b001)(0b111)
        expect(pins.map(pin => `${pin.value}:${pin.writes}`).join()).toBe("1:1,1:2")
    })
})

describe("debouncer", () => {
    test("counts a bouncing press once, at any phase of the 9 ms sampling", async () => {
        for (let phase = 0; phase < 9; phase++) {
            const debouncer = createDebouncer(true)
            let presses = 0
            for (let now = phase; now < 1100; now += 9) {
                const t = now % 110
                const bouncing = t < 15 || (t >= 50 && t < 65)
                if (debouncer(bouncing ? (now & 1) === 0 : t < 50, now)) presses++
            }
            expect(presses).toBe(10)
            await ds.sleep(1)
        }
    })
})

describe("SC16IS750", () => {
    test("is set to 8N1 at the baud rate, crystal and address given", async () => {
        const usual = new UartModel(CRYSTAL)
        await new SC16IS750({ client: new FakeI2C(0x48, usual) }).initDriver()
        expect(usual.baud() === 115200 && usual.isEightNOne()).toBe(true)
        const other = new UartModel(1843200)
        const bus = new FakeI2C(0x4d, other)
        await new SC16IS750({
            client: bus,
            devAddr: 0x4d,
            crystal: 1843200,
            baud: 300,
        }).initDriver()
        expect(other.baud()).toBe(300)
    })

    test("can be read on a bus that has no repeated START", async () => {
        const model = new UartModel(CRYSTAL)
        const bus = new FakeI2C(0x48, model)
        bus.needsStop = true
        const chip = new SC16IS750({ client: bus, repeatedStart: false })
        await chip.initDriver()
        model.receive(0x61)
        expect(await chip.isInitialised()).toBe(true)
        expect((await chip.receive()).toString()).toBe("a")
    })

    test("never overfills or overdraws a FIFO", async () => {
        const model = new UartModel(CRYSTAL)
        const chip = new SC16IS750({ client: new FakeI2C(0x48, model) })
        await chip.initDriver()
        const bytes = Buffer.from(blanks(64))
        expect(await chip.transmit(bytes, 40)).toBe(true)
        expect(await chip.transmit(bytes, 25)).toBe(false)
        expect(await chip.transmit(bytes, 24)).toBe(true)
        expect(await chip.receive()).toBe(undefined)
        expect(model.misuses).toBe(0)
    })
})

function listenerFor(link: Link, events: string[]): LinkListener {
    return {
        receive: async bytes => {
            events.push(bytes.toString())
        },
        changed: () => events.push(link.attached ? "attached" : link.open ? "open" : "closed"),
        repaint: () => {},
        leave: () => {},
        pad: () => {},
        forgetScores: () => {},
    }
}

describe("UART link", () => {
    test("keeps a key that comes before the shell is there, and counts its terminal once", async () => {
        const model = new UartModel(CRYSTAL)
        const bus = new FakeI2C(0x48, model)
        const link = createUartLink(new SC16IS750({ client: bus }), LOOP)
        const events: string[] = []
        await link.poll()
        model.receive(0x67)
        await ds.sleep(100)
        link.listener = listenerFor(link, events)
        await ds.sleep(100)
        expect(events.join()).toBe("attached,g")
        bus.chip = undefined
    })

    test("polls for keys, and follows its chip out and back in", async () => {
        const bus = new FakeI2C(0x48, undefined)
        const link = createUartLink(new SC16IS750({ client: bus }), LOOP)
        const events: string[] = []
        link.listener = listenerFor(link, events)
        await link.poll()
        expect(link.open).toBe(false)

        const model = new UartModel(CRYSTAL)
        bus.chip = model
        await link.poll()
        await ds.sleep(20)
        model.receive(0x61)
        await ds.sleep(60)
        model.receive(0x62)
        await ds.sleep(20)

        bus.chip = undefined
        link.add("hello")
        await link.send(true)
        bus.chip = new UartModel(CRYSTAL)
        await link.poll()
        await link.poll()
        expect(events.join()).toBe("open,attached,a,b,closed,open")
    })
})

describe("a bus that stalls on an absent part", () => {
    function linkOn(bus: FakeI2C) {
        return createUartLink(new SC16IS750({ client: new ImpatientI2C(bus) }), LOOP)
    }

    test("is used once for a chip that was never there", async () => {
        const bus = new FakeI2C(0x48, undefined)
        const link = linkOn(bus)
        for (let i = 0; i < 5; i++) await link.poll()
        expect(bus.misses).toBe(1)
    })

    test("takes a chip back after one miss, and gives it up after two", async () => {
        const bus = new FakeI2C(0x48, new UartModel(CRYSTAL))
        const link = linkOn(bus)
        await link.poll()
        bus.chip = undefined
        await link.poll()
        bus.chip = new UartModel(CRYSTAL)
        await link.poll()
        expect(link.open).toBe(true)
        bus.chip = undefined
        for (let i = 0; i < 5; i++) await link.poll()
        expect(bus.misses).toBe(3)
    })
})
