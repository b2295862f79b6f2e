import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { PNG } from "pngjs"
import UPNG from "upng-js"
import { loadCatalogue } from "../../dist/firmware.js"
import { exportArt, importArt } from "../../host/art/exchange.ts"
import { distinct } from "../../host/art/png.ts"
import { Palette } from "../../host/pack/colours.ts"
import { save } from "../support/project.js"
import { scratchFolder } from "../system/tmux.js"

/** Colours 1 and 2 are the same. */
const PALETTE = distinct(Palette.parse({ 1: 0x102030, 2: 0x102030 }))
const [RED, GREEN, CLEAR] = [0xf02830ff, 0x38e048ff, 0]
const ART = "# Grün\r\n[Frog] at=1,1\r\n.g 12 # eyes\r\ngk 21\r\n\r\n[Toad] like=Frog swap=gn\r\n"

function startDrawing(t) {
    const folder = scratchFolder(t)
    const art = join(folder, "large.art")
    writeFileSync(art, ART, "latin1")
    return {
        folder,
        art,
        read: () => readFileSync(art, "latin1"),
        /** Saves rows of RGBA as another program would, which makes them indexed. */
        draw(name, rows) {
            const data = Buffer.alloc(4 * rows.flat().length)
            rows.flat().forEach((rgba, i) => data.writeUInt32BE(rgba, 4 * i))
            const file = join(folder, name)
            const [width, height] = [rows[0].length, rows.length]
            const indexed = () => UPNG.encode([Uint8Array.from(data).buffer], width, height, 0)
            writeFileSync(
                file,
                width >= 16 ? Buffer.from(indexed()) : PNG.sync.write({ width, height, data }),
            )
            return file
        },
    }
}

test("art goes to PNG in the scene's colours, and comes back the same", t => {
    const { folder, art, read } = startDrawing(t)
    assert.equal(exportArt(art, folder, PALETTE), 1)
    const { width, height, data } = PNG.sync.read(readFileSync(join(folder, "Frog.png")))
    const firstRow = [0, 4, 8].map(at => data.readUInt32BE(at))
    assert.deepEqual([width, height, firstRow], [4, 2, [CLEAR, GREEN, 0x102030ff]])
    importArt(art, [join(folder, "Frog.png")], PALETTE, {})
    assert.equal(read(), ART)
})

test("a picture may change its size and keeps its options, and a new one is added", t => {
    const { art, read, draw } = startDrawing(t)
    const frog = draw("Frog.png", [
        [RED, GREEN],
        [CLEAR, RED],
        [0xff000010, GREEN],
    ])
    const log = draw("Log.PNG", Array(16).fill([...Array(15).fill(RED), CLEAR]))
    importArt(art, [frog, log], PALETTE, {})
    const changed = ART.replace(".g 12 # eyes\r\ngk 21", "r g # eyes\r\n. r\r\n. g")
    assert.equal(read(), `${changed}\r\n[Log]\r\n${`${"r".repeat(15)}.\r\n`.repeat(16)}`)
})

test("a PNG that cannot be taken is named, and changes nothing", t => {
    const { folder, art, read, draw } = startDrawing(t)
    const good = draw("Good.png", [[RED]])
    save(folder, { "Photo.png": "JFIF".repeat(9), "Cut.png": readFileSync(good).subarray(0, 45) })
    for (const [file, message] of [
        [draw("Odd.png", [[RED, 0xf12830ff]]), /Odd.png: The pixel at 1,0 is 0xf12830.*--nearest/],
        [draw("Frog.png", [[RED, RED, RED]]), /3 columns are not 2 equal frames/],
        [draw("Toad.png", [[RED]]), /\[Toad\] is made with like=/],
        [draw("Frog (1).png", [[RED]]), /needs a name of letters and digits/],
        [draw("Tall.png", Array(241).fill([RED])), /is 1 by 241 pixels, on a stage of 240/],
        [join(folder, "Photo.png"), /is not a PNG/],
        [join(folder, "Cut.png"), /is damaged/],
    ]) {
        assert.throws(() => importArt(art, [good, file], PALETTE, {}), message)
        assert.equal(read(), ART)
    }
    importArt(art, [join(folder, "Odd.png")], PALETTE, { nearest: true, frames: 2 })
    assert.match(read(), /\[Odd\]\r\nr r\r\n$/)
})

test("an export does not write over a PNG that has been edited", t => {
    const { folder, art, draw } = startDrawing(t)
    const edited = readFileSync(draw("Frog.png", [[RED, RED]]))
    assert.throws(() => exportArt(art, folder, PALETTE), /Frog.png. Import or delete that first/)
    assert.deepEqual(readFileSync(join(folder, "Frog.png")), edited)
})

test("npm run art takes the colours from the game's first scene", t => {
    const folder = scratchFolder(t)
    const args = [
        "--import",
        "tsx",
        "host/art/main.ts",
        "export",
        "src/games/qbert/large.art",
        folder,
    ]
    assert.match(`${spawnSync(process.execPath, args).stdout}`, /^Wrote \d+ pictures/)
    const [palette] = loadCatalogue().art.scenes.find(({ columns }) => columns === 15).palettes
    const { data } = PNG.sync.read(readFileSync(join(folder, "Fresh.png")))
    assert.equal(data.readUIntBE(4 * 16, 3), palette[11])
})
