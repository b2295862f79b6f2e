// `npm run docs`: writes the generated files, and the screenshot of the browser bench.
import { writeFileSync } from "node:fs"
import { DESKTOP, shows, startBench } from "../../test/support/browser.js"
import { generatedFiles } from "./generated.js"

for (const [path, text] of Object.entries(await generatedFiles())) writeFileSync(path, text)

const bench = await startBench()
const page = await bench.browser.newPage({ viewport: { ...DESKTOP.viewport, height: 710 } })
await page.goto(`${bench.url}?seed=3`)
await shows(page, /g start/)
await page.keyboard.type("2gsdsdwd", { delay: 420 })
await page.waitForTimeout(1400)
await page.screenshot({ path: "docs/pictures/bench.png" })
await bench.close()
