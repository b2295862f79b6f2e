import { readdirSync, readFileSync } from "node:fs"
import { createServer } from "node:http"
import { extname } from "node:path"
import { packageFile } from "../firmware"
import { listenOnLoopback } from "./listen"

const TYPES: Record<string, string> = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".txt": "text/plain",
}

/** Serves the files of the browser bench, and nothing else. */
export async function serveBench(port: number, seed: number | undefined): Promise<void> {
    const files = readdirSync(packageFile("dist/web"))
    const server = createServer((request, response) => {
        const name = request.url?.split("?")[0].slice(1) || "index.html"
        if (!files.includes(name)) return void response.writeHead(404).end("Not found")
        response.writeHead(200, { "content-type": `${TYPES[extname(name)]}; charset=utf-8` })
        response.end(readFileSync(packageFile(`dist/web/${name}`)))
    })
    const bound = await listenOnLoopback(server, port)
    console.log(
        `The bench is at http://127.0.0.1:${bound}/${seed === undefined ? "" : `?seed=${seed}`}`,
    )
    console.log("Ctrl-C stops it.")
}
