/** A failure that the user can mend. Its message names the cause and the fix. */
export class UserError extends Error {}
