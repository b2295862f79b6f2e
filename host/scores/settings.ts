// Jacdac's settings service holds each save between quotes.
import { type Digest, seal } from "../../src/shell/saves"

export const toSetting = (body: string, digest: Digest): string => `"${seal(body, digest)}"`

/** The sealed text in a setting's value. A setting that was never written is `""`, and has none. */
export const fromSetting = (value: string): string | undefined =>
    value === "" ? undefined : value.slice(1, -1)
