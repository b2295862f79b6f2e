import assert from "node:assert/strict"
import { test } from "node:test"
import { loadFirmware } from "../../dist/firmware.js"
import { LinkClient } from "../../dist/link/client.js"
import { packetsOf } from "../../dist/link/packets.js"
import { Session } from "../../dist/link/session.js"
import { VirtualCabinet } from "../../dist/simulator/cabinet.js"
import { Command, HEARTBEAT_MILLIS, HelloFlag } from "../../src/cabinet/protocol.ts"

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

test("a client asks for a repaint once after a reset, of which it hears only the announcements", async () => {
    let repaints = 0
    const client = new LinkClient(frame => {
        const [{ serviceCommand, data }] = packetsOf(frame)
        if (serviceCommand === Command.Hello && data[0] & HelloFlag.Repaint) repaints++
    }, {})
    client.attach()
    const counts = []
    for (const millis of [2000, 10_000, 2000]) {
        const cabinet = await VirtualCabinet.powerUp(await loadFirmware())
        cabinet.onFrame = frame => packetsOf(frame).forEach(packet => client.receive(packet))
        repaints = 0
        cabinet.advance(millis)
        counts.push(repaints)
    }
    // The first is that of attaching.
    assert.deepEqual(counts, [1, 1, 1])
})
