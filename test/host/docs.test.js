import assert from "node:assert/strict"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { test } from "node:test"
import { generatedFiles } from "../../docs/make/generated.js"

test("the wiring pictures match the board files", () => {
    for (const [path, text] of Object.entries(generatedFiles())) {
        assert.ok(
            readFileSync(path, "utf8").replaceAll("\r\n", "\n") === text,
            `${path} is stale. Run: npm run docs`,
        )
    }
})

test("each link between pages leads somewhere", () => {
    const pages = readdirSync("docs").filter(name => name.endsWith(".md"))
    for (const page of ["README.md", ...pages.map(name => `docs/${name}`)]) {
        const prose = readFileSync(page, "utf8").replaceAll(/^```[^]*?^```/gm, "")
        for (const [, target] of prose.matchAll(/\]\((?!https?:)([^)#]+)/g)) {
            assert.ok(existsSync(join(dirname(page), target)), `${page} links to ${target}`)
        }
    }
})

test("the code in docs/new-game.md is what npm run new-game makes", () => {
    const read = path => readFileSync(path, "utf8").replaceAll("\r\n", "\n")
    const blocks = [
        ...read("docs/new-game.md").matchAll(/^```\w*\n(?:\/\/|#) (\S+)\n([^]*?)^```/gm),
    ]
    assert.equal(blocks.length, 7)
    for (const [, path, code] of blocks) {
        const source = path.startsWith("test/") ? "test.js" : `game/${basename(path)}`
        assert.ok(read(`host/starter/${source}`).includes(code), `${path} differs`)
    }
})
