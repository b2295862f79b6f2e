import { MOST_TASKS } from "./timers"
import { Priority } from "./tuning"

const PRIORITIES = Object.values(Priority).filter(value => typeof value === "number")

/** For each place in the loop's list of tasks, the priority that it is kept for. */
export const PRIORITY_OF_PLACE = Uint8Array.from({ length: MOST_TASKS }, (_, place) =>
    Math.max(...PRIORITIES.filter(priority => priority <= place)),
)
