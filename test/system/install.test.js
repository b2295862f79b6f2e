import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { inTmux, scratchFolder } from "./tmux.js"

const run = (cwd, command, ...args) =>
    execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" })

/** The working tree as a fresh clone would have it. */
function freshCopy(t) {
    const copy = scratchFolder(t, "qbert clone ")
    const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").split(
        "\n",
    )
    for (const file of files.filter(existsSync)) cpSync(file, join(copy, file))
    return copy
}

async function assertInstalls(t, source) {
    const project = join(scratchFolder(t), "my project")
    mkdirSync(project)
    writeFileSync(join(project, "package.json"), "{}")
    run(project, "npm", "install", "--prefer-offline", source)
    const script = `import { startSimulator } from "devicescript-qbert"
        console.log((await startSimulator()).panel.rgb)`
    assert.equal(run(project, "node", "--input-type=module", "-e", script), "white\n")
    assert.ok(
        existsSync(join(project, "node_modules/devicescript-qbert/dist/types/host/index.d.ts")),
    )
    await inTmux(t, "npx qbert", { cwd: project }).shows(/g start/)
}

test("npm start alone plays on a fresh clone, and its npm pack installs elsewhere", async t => {
    const clone = freshCopy(t)
    await inTmux(t, "npm start", { cwd: clone }).shows(/g start/, 300)
    run(clone, "npm", "pack")
    await assertInstalls(
        t,
        join(
            clone,
            readdirSync(clone).find(name => name.endsWith(".tgz")),
        ),
    )
})

test("a git URL installs elsewhere", async t => {
    const repository = freshCopy(t)
    run(repository, "git", "init")
    run(repository, "git", "add", ".")
    run(
        repository,
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "commit",
        "-m",
        "All",
    )
    await assertInstalls(t, `git+${pathToFileURL(repository)}`)
})
