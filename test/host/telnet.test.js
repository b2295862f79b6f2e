import assert from "node:assert/strict"
import { test } from "node:test"
import { createTelnetFilter } from "../../host/terminal/telnet.ts"

const [SE, SB, WILL, WONT, DO, IAC] = [240, 250, 251, 252, 253, 255]
const [ECHO, TERMINAL_TYPE, WINDOW_SIZE] = [1, 24, 31]
const G = "g".charCodeAt(0)

function connectClient() {
    const client = { replies: [], repaints: 0 }
    const filter = createTelnetFilter(
        bytes => client.replies.push([...bytes]),
        () => client.repaints++,
    )
    client.send = bytes => [...filter(Uint8Array.from(bytes))]
    client.send([IAC, WILL, WINDOW_SIZE])
    client.replies = []
    return client
}

test("a request that is repeated is answered once", () => {
    const client = connectClient()
    for (let i = 0; i < 1000; i++) client.send([IAC, DO, TERMINAL_TYPE, IAC, DO, ECHO])
    assert.deepEqual(client.replies, [[IAC, WONT, TERMINAL_TYPE]])
    assert.equal(client.repaints, 1)
})

test("a doubled IAC does not end a subnegotiation, however the bytes are cut", () => {
    // A window that is 0xfff0 wide and 32 high. That last byte would be a space, which quits.
    const bytes = [IAC, SB, WINDOW_SIZE, IAC, IAC, SE, 0, 32, IAC, SE, G]
    for (let cut = 0; cut <= bytes.length; cut++) {
        const { send } = connectClient()
        assert.deepEqual([...send(bytes.slice(0, cut)), ...send(bytes.slice(cut))], [G])
    }
})
