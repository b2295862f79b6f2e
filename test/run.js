// Runs the tests in one folder: `node test/run.js FOLDER CONCURRENCY [NAME...]`.
// It lists the files itself, as neither cmd.exe nor Node 20 expands a pattern such as *.test.js.
import { spawnSync } from "node:child_process"
import { readdirSync } from "node:fs"

const [folder, concurrency, ...names] = process.argv.slice(2)
const files = (names.length > 0 ? names.map(it => `${it}.test.js`) : readdirSync(`test/${folder}`))
    .filter(name => name.endsWith(".test.js"))
    .map(name => `test/${folder}/${name}`)
const options = ["--import", "tsx", "--test", `--test-concurrency=${concurrency}`]
process.exit(spawnSync(process.execPath, [...options, ...files], { stdio: "inherit" }).status ?? 1)
