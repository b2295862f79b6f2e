import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { sleep } from "../../src/cabinet/waiting"
import { AIP31068 } from "../../src/drivers/aip31068"
import { KeyMatrix } from "../../src/drivers/keymatrix"
import { createCountdown } from "../../src/games/bomb/countdown"
import { LcdModel } from "../models/aip31068"
import { FakeI2C, FakePin } from "./fakes"

/** At 400 kHz, a transfer's last byte comes this long after its start. */
const TRANSFER_MICROS = 70

describe("LCD", () => {
    test("shows the latest text, with no command too early, once it is plugged in", async () => {
        let micros = 0
        const model = new LcdModel(() => (micros = Math.max(micros, ds.millis() * 1000)))
        const bus = new FakeI2C(0x3e, undefined)
        const lcd = new AIP31068({ client: bus, sleep: sleep })
        lcd.show("nobody sees this................")
        await ds.sleep(60)
        bus.chip = {
            write: (control, byte) => {
                micros += TRANSFER_MICROS
                model.write(control, byte)
            },
            read: model.read,
        }
        lcd.show("The first line..The second line.")
        await ds.sleep(40)
        lcd.show("A new first lineThe second line.")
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
    test("reports each edge once, on the line that was selected before", () => {
        const senses = [new FakePin(), new FakePin()]
        const matrix = new KeyMatrix(senses, 3)
        const edges: string[] = []
        // A bit for each contact, in each of four rounds.
        for (const closed of [0b100011, 0b100011, 0b000110, 0]) {
            for (let i = 0; i < 3; i++) {
                senses[0].value = (closed >> (2 * matrix.line)) & 1
                senses[1].value = (closed >> (2 * matrix.line + 1)) & 1
                for (let edge = matrix.scan(); edge >= 0; edge = matrix.nextEdge()) {
                    edges.push(`${matrix.isClosed(edge) ? "+" : "-"}${edge}`)
                }
            }
        }
        expect(edges.join(" ")).toBe("+0 +1 +5 -0 +2 -5 -1 -2")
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
