import { inspect } from "node:util"
import { FirmwarePanic } from "./simulator/vm"

/** A failure that the user can mend. Its message is one line that names the cause and the fix. */
export class UserError extends Error {}

/** Ends the process on an error, with a stack trace only if it is a fault of this program. */
export function report(error: unknown): never {
    const expected = error instanceof UserError || error instanceof FirmwarePanic
    process.stderr.write(`${expected ? `qbert: ${error.message}` : inspect(error)}\n`)
    process.exit(1)
}
