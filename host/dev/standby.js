// Loads what does not change while a build is under way, and becomes `qbert` once told to.
import { once } from "node:events"

const built = once(process, "message")
await Promise.all([import("commander"), import("jacdac-ts")])
await built
process.disconnect()
await import(new URL("../../dist/cli.js", import.meta.url).href)
