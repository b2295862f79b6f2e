import { context } from "esbuild"
import { once } from "node:events"
import { existsSync, readFileSync } from "node:fs"
import { createServer } from "node:http"
import { basename, extname } from "node:path"
import { parseArgs } from "node:util"
import { extractVm } from "../build/vm.js"
import { pageOptions } from "../build/web.js"

/** Beside `qbert web`, and so with high scores of its own. */
const USUAL_PORT = "8183"

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" }

/** @param {string[]} args */
function readOptions(args) {
    const text = /** @type {const} */ ({ type: "string" })
    const options = { port: text, game: text, level: text, seed: text }
    const { port = USUAL_PORT, ...query } = parseArgs({ args, options }).values
    return { port: Number(port), query: `${new URLSearchParams(query)}` }
}

/**
 * Serves the page on loopback, and has it load again after each build.
 * @param {string[]} args
 * @returns {Promise<import("./main.js").Player>}
 */
export async function playInPage(args) {
    /** @type {Set<import("node:http").ServerResponse>} */
    const pages = new Set()
    /** @type {Map<string, Uint8Array>} */
    const files = new Map([["follow.js", readFileSync(new URL("follow.js", import.meta.url))]])
    /** What follow.js is told: which build is the last good one, and what was wrong with a later one. */
    const news = { build: 0, error: "" }
    /** @type {import("../build/dist.js").Games} */
    let latest
    const vm = extractVm()
    const bundler = await context({
        ...pageOptions(vm, () => latest, true),
        outdir: "web",
        write: false,
    })

    function tellPages() {
        for (const page of pages) page.write(`data: ${JSON.stringify(news)}\n\n`)
    }

    /** @param {string} name */
    function contentOf(name) {
        const follow = `<script src="follow.js" data-build="${news.build}" defer></script>`
        if (name === "index.html") return readFileSync("host/web/index.html", "utf8") + follow
        const built = `dist/web/${name}`
        return (
            files.get(name) ?? (/^\w+\.\w+$/.test(name) && existsSync(built) && readFileSync(built))
        )
    }

    const server = createServer((request, response) => {
        const name = request.url?.split("?")[0].slice(1) || "index.html"
        const type = name === "news" ? "text/event-stream" : (TYPES[extname(name)] ?? "text/plain")
        const headers = { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" }
        if (name === "news") {
            pages.add(response.writeHead(200, headers).on("close", () => pages.delete(response)))
            return tellPages()
        }
        const content = contentOf(name)
        response.writeHead(content ? 200 : 404, headers).end(content || "Not found")
    })

    try {
        const { port, query } = readOptions(args)
        await once(server.listen(port, "127.0.0.1"), "listening")
        const bound = /** @type {import("node:net").AddressInfo} */ (server.address()).port
        console.log(`Play at http://127.0.0.1:${bound}/${query && `?${query}`}\nCtrl-C stops it.`)
    } catch (error) {
        console.error(`${/** @type {Error} */ (error).message}`)
        console.error("npm run dev -- web takes --port, --game, --level and --seed.")
        process.exit(1)
    }

    return {
        async play(games) {
            latest = games
            const { outputFiles = [] } = await bundler.rebuild()
            for (const { path, contents } of outputFiles) files.set(basename(path), contents)
            Object.assign(news, { build: Date.now(), error: "" })
            tellPages()
            console.log(games.firmware.room)
        },
        async stop() {},
        fail(message) {
            news.error = message
            tellPages()
            console.error(message)
        },
    }
}
