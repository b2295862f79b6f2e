// `npm run bench`: prints every figure against its budget, and fails on a miss.
import { program } from "commander"
import { fork } from "node:child_process"
import { once } from "node:events"
import { availableParallelism } from "node:os"
import { absent, boardFile, bundle } from "../emulator/cabinet.js"
import { WITH_LED } from "../emulator/handheld.js"
import { bytes } from "./bytes.js"
import { desktop } from "./desktop.js"
import { row } from "./figures.js"
import { heap } from "./heap.js"
import { bomb } from "./pico-bomb.js"
import { frames, handheld } from "./pico-handheld.js"
import { picoHeap } from "./pico-heap.js"
import { pause } from "./pico-pause.js"
import { sending } from "./pico-sending.js"
import { arcade, flatOut, hops, LINKS, screens, slowFlash } from "./pico-qbert.js"
import { shooter } from "./pico-shooter.js"
import { pictures } from "./pictures.js"
import { web } from "./web.js"

/** These keep emulated time, so they may run side by side. */
const PICO_JOBS = {
    ...Object.fromEntries(
        Object.entries(LINKS).map(([job, link]) => [job, seed => hops(seed, link)]),
    ),
    "slow-flash": slowFlash,
    handheld,
    frames,
    "pico-heap": picoHeap,
    sending,
    pause,
    "flat-out": flatOut,
    arcade,
    screens,
    shooter,
    bomb,
}
const JOBS = { ...PICO_JOBS, bytes, heap, desktop, terminal: pictures, web }

const { seed, only } = program
    .name("npm run bench --")
    .option(
        "--seed <number>",
        "the first seed; a new one each run by default",
        Number,
        Date.now() % 1e6,
    )
    .addOption(program.createOption("--only <job...>", "run some jobs").choices(Object.keys(JOBS)))
    .parse()
    .opts()

async function inChild(job) {
    const child = fork(process.argv[1], ["--seed", seed, "--only", job], {
        serialization: "advanced",
    })
    const [rows] = await Promise.race([once(child, "message"), once(child, "exit")])
    return Array.isArray(rows) ? rows : [row(`Pico: ${job} failed`, NaN, 0, "")]
}

async function runAll(jobs) {
    const results = {}
    for (const job of jobs.filter(job => !(job in PICO_JOBS))) results[job] = await JOBS[job](seed)
    const waiting = jobs.filter(job => job in PICO_JOBS)
    if (absent) for (const job of waiting.splice(0)) results[job] = [{ measure: `Pico: ${job}` }]
    else if (waiting.length > 0)
        [...["qbert_pico", "bomb_pico", "qbert_pico_lcd"].map(boardFile), WITH_LED].forEach(bundle)
    const worker = async () => {
        for (let job; (job = waiting.pop());) {
            results[job] = await inChild(job)
            console.error(`${job}: ${results[job].filter(it => !holds(it)).length} missed`)
        }
    }
    await Promise.all(Array.from({ length: availableParallelism() }, worker))
    return jobs.flatMap(job => results[job])
}

const holds = ({ value, budget, least }) => (least ? value >= budget : value <= budget)

function line(row) {
    const { measure, value, budget, unit, least, samples } = row
    if (value === undefined) return `| ${measure} | not measured | | | |`
    const figure = `${Number(value.toFixed(unit === "x" ? 2 : 1))} ${unit}`
    return `| ${measure} | ${figure} | ${least ? "≥ " : ""}${budget} ${unit} | ${samples ?? ""} | ${holds(row) ? "ok" : "MISS"} |`
}

if (process.send) process.send(await JOBS[only[0]](seed))
else {
    console.log(`Seed ${seed}.${absent ? ` No Pico: ${absent}.` : ""}\n`)
    const rows = await runAll(only ?? Object.keys(JOBS))
    console.log(
        [
            "| Measure | Figure | Budget | Samples | |",
            "|---|--:|--:|--:|---|",
            ...rows.map(line),
        ].join("\n"),
    )
    process.exit(rows.every(row => row.value === undefined || holds(row)) ? 0 : 1)
}
