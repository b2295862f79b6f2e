import { build } from "esbuild"
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { resolve } from "node:path"
import { pathToFileURL } from "node:url"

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

/** A module that has each game's own part of the page, by the game's id. */
function partsSource() {
    const ids = readdirSync("host/games").filter(id => existsSync(`host/games/${id}/page`))
    const imports = ids.map((id, i) => `import { fitPart as part${i} } from "./${id}/page"`)
    return `${imports.join("\n")}\nexport default { ${ids.map((id, i) => `"${id}": part${i}`).join()} }`
}

/**
 * How the page is bundled. All is in one script, so that it even runs from a file.
 * @param {ReturnType<typeof import("./vm.js").extractVm>} vm
 * @param {() => import("./dist.js").Games} games
 * @param {boolean} explainsPanics Whether it has the firmware's sources, to show a panic's lines.
 * @returns {import("esbuild").BuildOptions}
 */
export function pageOptions(vm, games, explainsPanics) {
    /** @type {Record<string, () => import("esbuild").OnLoadResult>} */
    const built = {
        "built:vm": () => ({ contents: vm.glue, loader: "js" }),
        "built:wasm": () => ({ contents: vm.wasm, loader: "binary" }),
        "built:bytecode": () => ({ contents: games().firmware.bytecode, loader: "binary" }),
        "built:catalogue": () => ({ contents: JSON.stringify(games().catalogue), loader: "json" }),
        "built:parts": () => ({ contents: partsSource(), loader: "js", resolveDir: "host/games" }),
        "built:debuginfo": () => ({
            contents: explainsPanics ? games().firmware.debugInfo : "",
            loader: "text",
        }),
    }
    return {
        entryPoints: { bench: "host/web/main.ts" },
        bundle: true,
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
                    esbuild.onLoad({ filter: /^/, namespace: "built" }, ({ path }) => built[path]())
                },
            },
        ],
    }
}

/**
 * Writes the browser bench into `dist`, as a static site.
 * @param {string} dist
 * @param {ReturnType<typeof import("./vm.js").extractVm>} vm
 * @param {import("./dist.js").Games} games
 */
export async function buildWeb(dist, vm, games) {
    const outdir = `${dist}/web`
    const options = pageOptions(vm, () => games, false)
    const { metafile } = await build({ ...options, outdir, minify: true, metafile: true })
    const bundled = Object.keys(metafile.inputs).flatMap(
        path => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
    )
    const folders = [".", "node_modules/@devicescript/cli", ...new Set(bundled)]
    writeFileSync(`${outdir}/licences.txt`, folders.map(notice).join(`\n${"-".repeat(78)}\n\n`))
    const { manualAsHtml } = await import(pathToFileURL(resolve(dist, "games/bomb/print.js")).href)
    writeFileSync(`${outdir}/manual.html`, manualAsHtml())
    cpSync("host/web/index.html", `${outdir}/index.html`)
}
