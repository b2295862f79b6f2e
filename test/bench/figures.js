/** A row of the table. It holds if `value` is at most `budget`, or at least that with `least`. */
export function row(measure, value, budget, unit, { least = false, samples } = {}) {
    return { measure, value, budget, unit, least, samples }
}

export function percentile(values, part) {
    if (values.some(Number.isNaN)) return NaN
    const sorted = values.toSorted((a, b) => a - b)
    return sorted[Math.ceil(part * sorted.length) - 1] ?? NaN
}

/** A row for the median, the p99 or the maximum of some times. */
export function timeRow(measure, values, statistic, budget) {
    const part = { median: 0.5, p99: 0.99, max: 1 }[statistic]
    return row(`${measure}, ${statistic}`, percentile(values, part), budget, "ms", {
        samples: values.length,
    })
}

/** Seeded numbers from 0 to 1, for the timing of keys. */
export function jitter(seed) {
    let state = (seed % 0x7ffffffe) + 1
    return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff
}
