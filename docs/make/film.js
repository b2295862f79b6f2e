// The moving picture: a bot plays Arcade on one simulator, and a twin with pictures gets the same keys.
import { startSimulator } from "devicescript-qbert"
import { startGame } from "../../test/support/cabinet.js"
import { pngOf } from "../../test/support/png.js"
import { Bot } from "../../test/support/qbert-bot.js"
import { survey } from "../../test/support/qbert.js"
import { LargeStage } from "../../test/support/stage.js"

const SEED = 4
const FRAME_MILLIS = 40

export async function filmARound() {
    const played = await startGame("2g", { seed: SEED })
    const filmed = await startSimulator({ seed: SEED, pictures: true })
    const stage = new LargeStage()
    const bot = new Bot(survey(played.screen))
    const frames = []
    filmed.client.options.onStage = bytes => stage.read(bytes, filmed.cabinet.vm.now)
    filmed.type("2g")
    await filmed.advance(250)
    while (played.screen.number("ROUND") === 1 && played.panel.rgb !== "purple") {
        const key = bot.decide(played.screen) ?? ""
        for (const board of [played, filmed]) {
            board.type(key)
            await board.advance(FRAME_MILLIS)
        }
        frames.push(stage.pixelsAt(filmed.cabinet.vm.now))
    }
    return pngOf(frames, 240, 2, FRAME_MILLIS)
}
