/** A failure that the user can mend. Its message is one line that names the cause and the fix. */
export class UserError extends Error {}
