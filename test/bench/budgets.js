export const BUDGETS = {}
