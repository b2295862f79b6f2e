// Makes a fresh clone ready to run: installs what is missing and builds what is out of date.
// It runs before anything is installed, so it imports from Node alone.
import { execSync } from "node:child_process"
import { readdirSync, statSync } from "node:fs"
import { fileURLToPath } from "node:url"

process.chdir(fileURLToPath(new URL("../..", import.meta.url)))

/** @param {string} path */
const changedAt = path => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

/** @param {string} folder */
const filesIn = folder =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map(name => `${folder}/${name}`)

/** @param {string} command */
function run(command) {
    try {
        execSync(command, { stdio: "inherit" })
    } catch {
        process.exit(1)
    }
}

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
    run("npm ci --include=dev --ignore-scripts")
}
const inputs = [
    "package.json",
    "node_modules/.package-lock.json",
    ...["src", "host"].flatMap(filesIn).filter(path => !path.endsWith(".packed.ts")),
]
if (Math.max(...inputs.map(changedAt)) > changedAt("dist/vm.wasm")) run("npm run build")
