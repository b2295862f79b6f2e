// Runs the data files, and writes what the firmware imports in their place.
import { build } from "esbuild"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { BuildError } from "./devs.js"

/** @returns {string[]} */
function readGameList() {
    try {
        return JSON.parse(readFileSync("src/games/list.json", "utf8"))
    } catch (error) {
        throw new BuildError(
            `src/games/list.json is wrong: ${/** @type {Error} */ (error).message}.`,
        )
    }
}

/** @returns {Promise<import("../catalogue").Catalogue>} */
export async function packData() {
    const ids = readGameList()
    const paths = readdirSync("src", { recursive: true, encoding: "utf8" })
        .map(name => `src/${name.replaceAll("\\", "/")}`)
        .filter(path => path.endsWith(".data.ts"))
        .filter(path => !/^src\/games\/.*\//.test(path) || ids.includes(path.split("/")[2]))
        .sort()
    const contents = `${paths.map((path, i) => `import * as data${i} from "./${path}"`).join("\n")}
        export const modules = { ${paths.map((path, i) => `"${path}": data${i}`).join()} }
        export { pack } from "./host/pack/pack"`
    const { outputFiles } = await build({
        stdin: { contents, resolveDir: "." },
        bundle: true,
        write: false,
        format: "esm",
        platform: "node",
        loader: { ".art": "text" },
    }).catch(() => {
        throw new BuildError("A data file does not compile.")
    })
    try {
        const source = Buffer.from(outputFiles[0].contents).toString("base64")
        const { modules, pack } = await import(`data:text/javascript;base64,${source}`)
        const protocol = ["cabinet/protocol", "stage/records", "shell/mode"]
            .map(name =>
                readFileSync(`src/${name}.ts`, "utf8").replace(/\/\*[^]*?\*\/|\/\/.*|\s/g, ""),
            )
            .join()
        const { sources, catalogue } = pack(ids, modules, protocol)
        for (const [path, text] of Object.entries(sources)) writeFileSync(path, text)
        return catalogue
    } catch (error) {
        throw new BuildError(`A data file is wrong: ${/** @type {Error} */ (error).message}`)
    }
}
