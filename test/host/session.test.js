import assert from "node:assert/strict"
import { test } from "node:test"
import { loadFirmware } from "../../dist/firmware.js"
import { Session } from "../../dist/link/session.js"
import { VirtualCabinet } from "../../dist/simulator/cabinet.js"
import { HEARTBEAT_MILLIS } from "../../src/cabinet/protocol.ts"

test("a session asks for a repaint after a second of silence, though no packet seems lost", async t => {
    const cabinet = await VirtualCabinet.powerUp(await loadFirmware())
    let isHeard = true
    let bytes = 0
    t.mock.timers.enable({ apis: ["setInterval"] })
    const session = new Session(
        {
            send: frame => cabinet.vm.receive(frame),
            listen: onFrame => (cabinet.onFrame = frame => isHeard && onFrame(frame)),
        },
        { onOutput: output => (bytes += output.length) },
    )
    session.client.attach()
    const bytesIn = beats => {
        for (bytes = 0; beats > 0; beats--) {
            cabinet.advance(HEARTBEAT_MILLIS)
            t.mock.timers.tick(HEARTBEAT_MILLIS)
        }
        return bytes
    }
    assert.ok(bytesIn(12) > 500)
    assert.equal(bytesIn(8), 0)
    isHeard = false
    bytesIn(4)
    isHeard = true
    assert.ok(bytesIn(4) > 500)
})
