// Makes a fresh clone ready to run: installs what is missing, and builds what is out of date unless
// it is given --no-build.
import { execSync } from "node:child_process"
import { fileURLToPath } from "node:url"
import { needsBuild, needsInstall } from "./stale.js"

process.chdir(fileURLToPath(new URL("../..", import.meta.url)))

/** @param {string} command */
function run(command) {
    try {
        execSync(command, { stdio: "inherit" })
    } catch {
        process.exit(1)
    }
}

if (needsInstall()) run("npm ci --include=dev --ignore-scripts")
if (!process.argv.includes("--no-build") && needsBuild(["src", "host"])) run("npm run build")
