import { inspect } from "node:util"
import { UserError } from "./errors"
import { FirmwarePanic } from "./simulator/vm"

/** Ends the process on an error, with a stack trace only if it is a fault of this program. */
export function report(error: unknown): never {
    const expected = error instanceof UserError || error instanceof FirmwarePanic
    process.stderr.write(`${expected ? `qbert: ${error.message}` : inspect(error)}\n`)
    process.exit(1)
}
