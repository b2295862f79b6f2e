// Runs the data files, and writes what the firmware imports in their place.
import { build } from "esbuild"
import { existsSync, writeFileSync } from "node:fs"
import { foldersFor, readGameList } from "./gamelist.js"
import { failWith, inProject, readSource, requireUtf8, sourcesIn } from "./sources.js"

/** A board can be played on only by a computer that agrees with it on these. */
const PROTOCOL_FILES = [
    "src/cabinet/protocol.ts",
    "src/stage/records.ts",
    "src/shell/mode.ts",
    "src/input/keys.ts",
]

/** Stands in for a file that does not compile. Its star lets any name be imported from it. */
const BROKEN_FILE = 'export * from "node:os"; throw undefined'

/**
 * @param {Set<string>} broken Files that do not compile.
 * @returns {import("esbuild").Plugin}
 */
const loader = broken => ({
    name: "data files",
    setup(esbuild) {
        // Bundling these would double the time that a build's data takes.
        esbuild.onResolve({ filter: /^(zod|fastest-levenshtein)$/ }, ({ path }) => ({
            path: import.meta.resolve(path),
            external: true,
        }))
        esbuild.onLoad({ filter: /\.art$/ }, ({ path }) => ({
            contents: JSON.stringify({ path: inProject(path), text: readSource(path) }),
            loader: "json",
        }))
        if (broken.size === 0) return
        esbuild.onLoad({ filter: /\.ts$/ }, ({ path }) =>
            broken.has(inProject(path)) ? { contents: BROKEN_FILE } : null,
        )
    },
})

/**
 * Bundles the data files with host/pack/pack.ts. One that does not compile is noted, and the others still run.
 * @param {string[]} paths
 * @param {import("./sources.js").Finding[]} findings
 * @returns {Promise<{ code: string, sourceMap: string }>}
 */
async function bundle(paths, findings, broken = new Set()) {
    const loaders = paths.map(path => `"${path}": () => import("./${path}")`)
    const contents = `export * from "./host/pack/pack"; export const loaders = { ${loaders} }`
    try {
        const { outputFiles } = await build({
            stdin: { contents, resolveDir: "." },
            absWorkingDir: process.cwd(),
            outfile: "data.js",
            bundle: true,
            write: false,
            format: "esm",
            platform: "node",
            sourcemap: "external",
            sourcesContent: false,
            logLevel: "silent",
            logOverride: { "duplicate-object-key": "error" },
            plugins: [loader(broken)],
        })
        return { sourceMap: outputFiles[0].text, code: outputFiles[1].text }
    } catch (failure) {
        const { errors } = /** @type {import("esbuild").BuildFailure} */ (failure)
        if (!errors) throw failure
        const before = broken.size
        for (const { location, text } of errors) {
            const { file = "src", line = 1 } = location ?? {}
            findings.push({ file, line, message: `${text}.` })
            if (file.startsWith("src/")) broken.add(file)
        }
        if (broken.size === before) throw failWith(findings)
        return bundle(paths, findings, broken)
    }
}

let runs = 0

/**
 * @param {string} code
 * @returns {Promise<typeof import("../pack/pack") & { loaders: import("../pack/pack").Loaders }>}
 */
function load(code) {
    // The number makes Node run it afresh, and locate.js knows the name.
    const source = Buffer.from(`${code}// ${runs++}\n//# sourceURL=data-files`)
    return import(`data:text/javascript;base64,${source.toString("base64")}`)
}

/**
 * Rejects with every mistake in the data, and then has written nothing.
 * @returns {Promise<import("../catalogue").Catalogue>}
 */
export async function packData() {
    const sources = sourcesIn("src").filter(path => !path.endsWith(".packed.ts"))
    requireUtf8(sources)
    const { ids, findings } = readGameList(sources)
    const folders = foldersFor(ids, sources)
    const paths = sources
        .filter(path => path.endsWith(".data.ts"))
        .filter(path => !/^src\/games\/.*\//.test(path) || folders.has(path.split("/")[2]))
    const { code, sourceMap } = await bundle(paths, findings)
    const { pack, loaders, mistakes } = await load(code)
    const protocol = PROTOCOL_FILES.map(path =>
        readSource(path).replace(/\/\*[^]*?\*\/|\/\/.*|\s/g, ""),
    )
    const packed = await pack(ids, loaders, protocol.join())
    if (mistakes.length > 0) {
        const { locate } = await import("./locate.js")
        findings.push(...mistakes.map(mistake => locate(mistake, sourceMap)))
    }
    if (!packed || findings.length > 0) throw failWith(findings)
    for (const [path, text] of Object.entries(packed.sources))
        if (!existsSync(path) || readSource(path) !== text) writeFileSync(path, text)
    return packed.catalogue
}

/**
 * The 16 colours that a folder's art is first shown in.
 * @param {string} folder
 */
export async function firstPaletteIn(folder) {
    const paths = sourcesIn(folder).filter(path => path.endsWith(".data.ts"))
    const { firstPalette, loaders } = await load((await bundle(paths.map(inProject), [])).code)
    return firstPalette(loaders)
}
