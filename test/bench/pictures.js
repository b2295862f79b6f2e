// What a player waits for in a terminal with pictures.
import { readFileSync } from "node:fs"
import { setTimeout as sleep } from "node:timers/promises"
import { startSimulator } from "devicescript-qbert"
import { loadCatalogue } from "../../dist/firmware.js"
import { StageModel } from "../../dist/stage/model.js"
import { RecordReader } from "../../dist/stage/reader.js"
import { HalfBlockPainter } from "../../dist/terminal/halfblocks.js"
import { row, timeRow } from "./figures.js"
import { inPty } from "./pty.js"

const STILL_SECONDS = 5

/** Linux counts a process's time in hundredths of a second. */
function cpuSeconds(pid) {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ")
    return (Number(fields[13]) + Number(fields[14])) / 100
}

async function inTerminal(seed) {
    const terminal = inPty(`node dist/cli.js --seed ${seed}`)
    const latencies = []
    await terminal.time(/g start/)
    for (let game = 0; game < 8; game++) {
        terminal.type("g")
        await sleep(300)
        for (const key of "sdsd") {
            latencies.push(await terminal.time(/▄/, () => terminal.type(key)))
            await sleep(510)
        }
    }
    terminal.type("p")
    await sleep(1000)
    const pid = terminal.pid()
    const before = cpuSeconds(pid)
    await sleep(1000 * STILL_SECONDS)
    const percent = (100 * (cpuSeconds(pid) - before)) / STILL_SECONDS
    await terminal.close()
    return [
        timeRow("Terminal: key to the first changed cell", latencies, "median"),
        row("Terminal: CPU while a picture stands still", percent, "%"),
    ]
}

/** Each frame of ten seconds of the demo. */
async function painting(seed, columns, rows) {
    const stage = new StageModel(loadCatalogue().art, "small")
    const reader = new RecordReader(stage)
    const painter = new HalfBlockPainter(stage, columns, rows, true)
    const board = await startSimulator({ seed, pictures: true })
    const times = []
    board.client.options.onStage = bytes => {
        stage.now = board.cabinet.vm.now
        reader.read(bytes)
    }
    await board.advance(22_000)
    for (let frame = 0; frame < 625; frame++) {
        await board.advance(16)
        const start = performance.now()
        painter.paint(stage.frameAt(board.cabinet.vm.now))
        times.push(performance.now() - start)
    }
    return timeRow(`Terminal: painting a frame at ${columns}x${rows}`, times, "median")
}

export async function pictures(seed) {
    return [
        ...(await inTerminal(seed)),
        await painting(seed, 80, 24),
        await painting(seed, 240, 72),
    ]
}
