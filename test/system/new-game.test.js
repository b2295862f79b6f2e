import assert from "node:assert/strict"
import { test } from "node:test"
import { copyProject, newGame, nodeIn } from "../support/project.js"

const SETTINGS = [".prettierignore", ".prettierrc.json", "eslint.config.js"]

test("npm run new-game makes a game that builds, passes its test, and is clean", t => {
    const cwd = copyProject(t, "test/support", "test/run.js", ...SETTINGS)
    newGame(cwd, "frog")
    assert.match(nodeIn(cwd, "host/build/build.js"), /handheld.ts leaves/)
    assert.match(nodeIn(cwd, "test/run.js", "host", "1", "frog"), /pass 2\n. fail 0/)

    const made = ["src/games/frog", "test/host/frog.test.js"]
    nodeIn(cwd, "host/build/prelude-types.js")
    nodeIn(cwd, "node_modules/typescript/bin/tsc", "-p", "src")
    nodeIn(cwd, "node_modules/eslint/bin/eslint.js", ...made)
    nodeIn(cwd, "node_modules/prettier/bin/prettier.cjs", "--check", "src/games/list.json", ...made)
})
