// Watches a game in both sizes of picture at once, beside a twin in text that a bot can read.
import assert from "node:assert/strict"
import { startSimulator } from "devicescript-qbert"
import { loadCatalogue } from "../../dist/firmware.js"
import { StageModel } from "../../dist/stage/model.js"
import { RecordReader } from "../../dist/stage/reader.js"
import { powerUp } from "./cabinet.js"
import { Bot } from "./qbert-bot.js"

export const FRAME_MILLIS = 40
const { art } = loadCatalogue()

/** It has what a bot needs of a board: `screen` is the twin's, and keys and time reach both. */
export async function spectate(options = {}) {
    const twin = await powerUp(options)
    const board = await startSimulator({ seed: 1, ...options, pictures: true })
    const stages = ["small", "large"].map(size => new StageModel(art, size))
    const readers = stages.map(stage => new RecordReader(stage))
    const spectator = {
        stages,
        screen: twin.screen,
        /** Called after each `advance`. */
        onFrame() {},
        get now() {
            return board.cabinet.vm.now
        },
        get panel() {
            return board.panel
        },
        get mode() {
            return board.client.state.mode
        },
        pad(buttons) {
            for (const it of [twin, board]) it.client.pad(buttons)
        },
        type(keys) {
            for (const it of [twin, board]) it.type(keys)
        },
        async advance(millis) {
            for (const it of [twin, board]) await it.advance(millis)
            spectator.onFrame()
        },
        /** Types, and then lets time pass a frame at a time. */
        async send(keys, millis = 250, frameMillis = 50) {
            spectator.type(keys)
            for (let left = millis; left > 0; left -= frameMillis)
                await spectator.advance(Math.min(left, frameMillis))
        },
    }
    board.client.options.onStage = bytes => {
        for (const stage of stages) stage.now = spectator.now
        for (const reader of readers) reader.read(bytes)
    }
    await spectator.send("\f")
    return spectator
}

/** Plays Q*bert to its end like a bot that now and then hops blindly, or waits. */
export async function playRecklessly(spectator, squares, random, betweenFrames = () => {}) {
    const bot = new Bot(squares)
    let idleUntil = 0
    function choose(roll) {
        if (roll < 0.004) idleUntil = spectator.now + 8000
        if (spectator.now < idleUntil) return ""
        return roll < 0.03 ? "wasd"[Math.floor(4 * random())] : (bot.decide(spectator.screen) ?? "")
    }
    while (spectator.panel.rgb !== "purple") {
        assert.ok(spectator.now < 1_200_000, `the game does not end:\n${spectator.screen.text}`)
        spectator.type(choose(random()))
        await spectator.advance(FRAME_MILLIS)
        await betweenFrames()
    }
}
