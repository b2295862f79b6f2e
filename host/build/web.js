import { build } from "esbuild"
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { resolve } from "node:path"
import { pathToFileURL } from "node:url"

const OUT = "dist/web"

/** @param {string} folder */
function notice(folder) {
    const { name, version, license, author } = JSON.parse(
        readFileSync(`${folder}/package.json`, "utf8"),
    )
    const file = readdirSync(folder).find(name => /^licen[sc]e/i.test(name))
    if (!file && license !== "MIT") throw new Error(`${name} has no licence file.`)
    // A package that only names the MIT licence gets its standard text.
    const text = readFileSync(file ? `${folder}/${file}` : "LICENSE", "utf8")
    return `${name} ${version}\n\n${file ? text : text.replace(/^Copyright .*/m, `Copyright (c) ${author}`)}`
}

/**
 * Writes the browser bench as a static site. All is in one script, so that it even runs from a file.
 * @param {{ glue: string, wasm: Uint8Array }} vm
 * @param {Uint8Array} bytecode
 * @param {import("../catalogue").Catalogue} catalogue
 */
export async function buildWeb(vm, bytecode, catalogue) {
    /** @type {Record<string, import("esbuild").OnLoadResult>} */
    const built = {
        "built:vm": { contents: vm.glue, loader: "js" },
        "built:wasm": { contents: vm.wasm, loader: "binary" },
        "built:bytecode": { contents: bytecode, loader: "binary" },
        "built:catalogue": { contents: JSON.stringify(catalogue), loader: "json" },
    }
    const { metafile } = await build({
        entryPoints: { bench: "host/web/main.ts" },
        outdir: OUT,
        bundle: true,
        minify: true,
        metafile: true,
        target: "es2022",
        logLevel: "error",
        // Parts of jacdac-ts and the VM that a browser never reaches ask for these.
        external: ["crypto", "fs", "net"],
        plugins: [
            {
                name: "built",
                setup(esbuild) {
                    esbuild.onResolve({ filter: /^built:/ }, ({ path }) => ({
                        path,
                        namespace: "built",
                    }))
                    esbuild.onLoad({ filter: /^/, namespace: "built" }, ({ path }) => built[path])
                },
            },
        ],
    })
    const bundled = Object.keys(metafile.inputs).flatMap(
        path => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
    )
    const folders = [".", "node_modules/@devicescript/cli", ...new Set(bundled)]
    writeFileSync(`${OUT}/licences.txt`, folders.map(notice).join(`\n${"-".repeat(78)}\n\n`))
    const { manualAsHtml } = await import(pathToFileURL(resolve("dist/games/bomb/print.js")).href)
    writeFileSync(`${OUT}/manual.html`, manualAsHtml())
    cpSync("host/web/index.html", `${OUT}/index.html`)
}
