import * as ds from "@devicescript/core"
import { settings } from "@devicescript/settings"
import { describe, expect, test } from "@devicescript/test"
import { createStorage } from "../../src/cabinet/storage"

const GET_SETTING = 0x80

describe("storage", () => {
    test("asks again for a save whose answer is lost", async () => {
        const role: ds.Role = settings
        let answers = 0
        // This runs once the question is on its way.
        function loseFirstAnswer() {
            const receive = role._onPacket
            role._onPacket = async (packet: ds.Packet) => {
                if (packet?.serviceCommand !== GET_SETTING || ++answers > 1) await receive(packet)
            }
        }
        loseFirstAnswer.start()
        expect(await createStorage().load("never.saved")).toBe(undefined)
        expect(answers).toBe(2)
    })
})
