/** One figure. Its goal and its limit are in budgets.js, under `measure`. */
export function row(measure, value, unit, samples) {
    return { measure, value, unit, samples }
}

export function percentile(values, part) {
    if (values.some(Number.isNaN)) return NaN
    const sorted = values.toSorted((a, b) => a - b)
    return sorted[Math.ceil(part * sorted.length) - 1] ?? NaN
}

/** A row for the median, the p99 or the maximum of some times. */
export function timeRow(measure, values, statistic) {
    const part = { median: 0.5, p99: 0.99, max: 1 }[statistic]
    return row(`${measure}, ${statistic}`, percentile(values, part), "ms", values.length)
}

/** Seeded numbers from 0 to 1, for the timing of keys. */
export function jitter(seed) {
    let state = (seed % 0x7ffffffe) + 1
    return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff
}
