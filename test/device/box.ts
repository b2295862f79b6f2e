import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { AIP31068 } from "../../src/drivers/aip31068"
import { createKeyMatrix } from "../../src/drivers/keymatrix"
import { createCountdown } from "../../src/games/bomb/countdown"
import { Priority } from "../../src/loop/tuning"
import { LcdModel } from "../models/aip31068"
import { FakeI2C, FakePin, LOOP } from "./fakes"

/** At 400 kHz, a transfer's last byte comes this long after its start. */
const TRANSFER_MICROS = 70

describe("LCD", () => {
    test("shows the latest text, with no command too early, once it is plugged in", async () => {
        let micros = 0
        const model = new LcdModel(() => (micros = Math.max(micros, ds.millis() * 1000)))
        const bus = new FakeI2C(0x3e, undefined)
        const lcd = new AIP31068({ client: bus, sleep: LOOP.sleep })
        const wake = LOOP.job(Priority.Chore, async () => await lcd.update())
        function show(text: string) {
            lcd.setText(text)
            wake()
        }
        show("nobody sees this................")
        await ds.sleep(60)
        bus.chip = {
            write: (control, byte) => {
                micros += TRANSFER_MICROS
                model.write(control, byte)
            },
            read: model.read,
        }
        show("The first line..The second line.")
        await ds.sleep(15)
        show("A new first lineThe second line.")
        await ds.sleep(500)
        expect(model.text()).toBe("A new first lineThe second line.")
        expect(model.rejected).toBe(0)
    })

    test("the model does reject a command sent too early", () => {
        let micros = 0
        const model = new LcdModel(() => micros)
        micros = 50000
        model.write(0x80, 1)
        micros += 1500
        model.write(0x40, 0x41)
        expect(model.rejected).toBe(1)
    })
})

describe("key matrix", () => {
    test("gives a bit for each sense line that is high, with all pulled down", () => {
        const senses = [new FakePin(), new FakePin(), new FakePin()]
        const readLine = createKeyMatrix(senses)
        expect(readLine()).toBe(0)
        senses[0].value = senses[2].value = 1
        expect(readLine()).toBe(0b101)
    })
})

describe("countdown", () => {
    test("does not drift at any speed, however late it is read", async () => {
        const countdown = createCountdown(70, 0)
        for (let i = 0; i < 3; i++) countdown.hurry(0)
        while (countdown.seconds > 1) countdown.update(countdown.due + 3)
        expect(countdown.due).toBe(40000)
    })
})
