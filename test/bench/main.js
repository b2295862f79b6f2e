// `npm run bench`: prints every figure beside its goal and its limit, and fails past a limit.
import { program } from "commander"
import { fork } from "node:child_process"
import { once } from "node:events"
import { availableParallelism } from "node:os"
import { absent } from "../emulator/cabinet.js"
import { bytes } from "./bytes.js"
import { desktop } from "./desktop.js"
import { heap } from "./heap.js"
import { failureOf, reportOf } from "./report.js"
import { bomb } from "./pico-bomb.js"
import { crowd, frames, handheld, handheldTicks } from "./pico-handheld.js"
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
    "handheld-ticks": handheldTicks,
    frames,
    crowd,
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

/** Each job has a process of its own, so that one that fails loses no other's figures. */
async function inChild(job) {
    if (absent && job in PICO_JOBS) return [{ measure: `Pico: ${job}` }]
    const child = fork(process.argv[1], ["--seed", seed, "--only", job], {
        serialization: "advanced",
    })
    let rows = [failureOf(job)]
    child.on("message", sent => (rows = sent))
    await once(child, "close")
    console.error(`Finished ${job}`)
    return rows
}

async function runAll(jobs) {
    const results = {}
    for (const job of jobs.filter(job => !(job in PICO_JOBS))) results[job] = await inChild(job)
    const waiting = jobs.filter(job => job in PICO_JOBS)
    const worker = async () => {
        while (waiting.length > 0) {
            const job = waiting.shift()
            results[job] = await inChild(job)
        }
    }
    await Promise.all(Array.from({ length: availableParallelism() }, worker))
    return jobs.flatMap(job => results[job])
}

if (process.send) process.send(await JOBS[only[0]](seed), () => process.exit(0))
else {
    console.log(`Seed ${seed}.${absent ? ` No Pico: ${absent}.` : ""}\n`)
    const { text, passed } = reportOf(await runAll(only ?? Object.keys(JOBS)))
    console.log(text)
    process.exitCode = passed ? 0 : 1
}
