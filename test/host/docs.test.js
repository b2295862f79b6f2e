import assert from "node:assert/strict"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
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
        for (const [, target] of readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)) {
            assert.ok(existsSync(join(dirname(page), target)), `${page} links to ${target}`)
        }
    }
})
