// `npm run new-game ID`: copies the game in this folder, and adds it to the list.
import { applyEdits, modify, parse } from "jsonc-parser"
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"
import { GAME_LIST, readGameList } from "../build/gamelist.js"
import { BuildError, failWith, readSource, requireUtf8, sourcesIn } from "../build/sources.js"
import { idProblem } from "../pack/id.js"

const STARTER = "host/starter"

/** @param {string[]} args */
function idFrom([id, ...more]) {
    if (id === undefined || more.length > 0)
        throw new BuildError("Give the game one id, as in: npm run new-game frog")
    const problem = idProblem(id)
    if (problem) throw new BuildError(`The id "${id}" ${problem}.`)
    return id
}

/** @param {string} id */
function listWith(id) {
    requireUtf8([GAME_LIST])
    const { findings } = readGameList(sourcesIn("src"))
    // A game may be listed before it is made.
    const others = findings.filter(({ message }) => !message.startsWith(`"${id}" is listed, but`))
    if (others.length > 0) throw failWith(others)
    const text = readSource(GAME_LIST)
    if (parse(text).includes(id)) return text
    return applyEdits(text, modify(text, [-1], id, {})).replace(`,"${id}"`, `, "${id}"`)
}

/** @param {string} id */
function makeGame(id) {
    const [folder, test] = [`src/games/${id}`, `test/host/${id}.test.js`]
    const taken = [folder, `${folder}.ts`, test].find(path => existsSync(path))
    if (taken) throw new BuildError(`There is already a ${taken}. Choose another id.`)
    const list = listWith(id)
    const name = id[0].toUpperCase() + id.slice(1)
    /** @type {(from: string, to: string) => void} */
    const copy = (from, to) =>
        writeFileSync(
            to,
            readSource(from).replaceAll('"gems"', `"${id}"`).replace('"Gems"', `"${name}"`),
        )
    for (const path of [folder, dirname(test)]) mkdirSync(path, { recursive: true })
    for (const file of readdirSync(`${STARTER}/game`))
        copy(`${STARTER}/game/${file}`, `${folder}/${file}`)
    copy(`${STARTER}/test.js`, test)
    writeFileSync(GAME_LIST, list)
    console.log(`Made ${folder} and ${test}. docs/new-game.md walks through them.

  npm run dev -- --game ${id}       play it here, and again after each save
  npm run dev -- web --game ${id}   the same in the page
  npm test -- ${id}                 test it`)
}

try {
    makeGame(idFrom(process.argv.slice(2)))
} catch (error) {
    console.error(error instanceof BuildError ? error.message : error)
    process.exit(1)
}
