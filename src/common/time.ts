/** A time that never comes. The cabinet restarts before its clock gets there: see shell/uptime.ts. */
export const NEVER = 0x7fffffff
