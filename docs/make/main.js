// `npm run docs`: makes the manual's pictures from the real game.
import { writeFileSync } from "node:fs"
import { absent } from "../../test/emulator/cabinet.js"
import { EmulatedHandheld } from "../../test/emulator/handheld.js"
import { DESKTOP, shows, startBench } from "../../test/support/browser.js"
import { fromRgb565, pngOf } from "../../test/support/png.js"
import { filmARound } from "./film.js"
import { generatedFiles } from "./generated.js"

for (const [path, text] of Object.entries(generatedFiles())) writeFileSync(path, text)
writeFileSync("docs/pictures/arcade.png", await filmARound())

const bench = await startBench()
const page = await bench.browser.newPage({ viewport: { ...DESKTOP.viewport, height: 600 } })
await page.goto(`${bench.url}?seed=3`)
await shows(page, /g start/)
await page.keyboard.type("3gl", { delay: 400 })
await page.screenshot({ path: "docs/pictures/bench.png" })
await bench.close()

if (absent) console.log(`The handheld's picture is left as it is: ${absent}.`)
else {
    const handheld = new EmulatedHandheld().boot()
    handheld.tap("A Down Right Down Right", 600)
    writeFileSync("docs/pictures/handheld.png", pngOf([fromRgb565(handheld.pixels)], 240, 1))
}
