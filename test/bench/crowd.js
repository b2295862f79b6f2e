// A game that crowds the handheld's screen: 15 logs, 64 pixels wide, on a river of tiles.
import { execFileSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { copyProject, save } from "../support/project.js"

export const LANES = { count: 15, top: 24, height: 14 }
export const [LOG_COLOUR, CLOCK_COLOUR] = [0xb04808, 0x38e048]

const rows = (count, row) => Array.from({ length: count }, (_, y) => row(y)).join("\n")
const art = `[Water]
${rows(14, y => (y % 5 === 0 ? "2211" : "1111").repeat(4))}

[Log]
${rows(12, y => (y % 4 === 1 ? "wnnnnnnk" : "nnnnnnnn").repeat(8))}
`

const FILES = {
    "src/games/list.json": '["crowd"]',
    "src/games/crowd/large.art": art,
    "src/games/crowd/game.data.ts": `
        import { actions, fields, game, pictures, scenes } from "#pack"
        import large from "./large.art"
        export const Picture = pictures(large)
        export const Field = fields("Clock")
        const layout = { origin: [0, ${LANES.top}], cell: [16, ${LANES.height}], fields: { Clock: { at: [4, 4], colour: "g" } } }
        export const Scene = scenes({
            River: { columns: 15, rows: 15, tiles: [Picture.Water], fields: Field, palettes: [[]], large: layout },
        })
        const Action = actions({ Up: { keys: ["w"], label: "up" } })
        export const INFO = game({ id: "crowd", name: "Crowd", instructions: "Watch.", actions: Action })`,
    "src/games/crowd/index.ts": `
        import { Path } from "../../stage/stage"
        import type { Game } from "../game"
        import type { Play } from "../play"
        import { Field, INFO, Picture, Scene } from "./game.packed"

        const BEAT_MILLIS = 400
        export const game: Game = {
            info: INFO,
            start: () => {
                // The red LED shows each beat from outside.
                const play: Play = { due: BEAT_MILLIS, score: 0, level: 1, lives: 1, over: false, blinks: 1000, act: () => false,
                    advance: () => {
                        play.due += BEAT_MILLIS
                        play.blinks = 1000 - ++play.score
                    },
                }
                return play
            },
            pictureView: (play, stage) => {
                let cell = 0
                let lane = 0
                let beat = -1
                stage.scene(Scene.River)
                return () => {
                    for (; cell < 225 && !stage.isBusy(); cell++) stage.tile(cell, Picture.Water)
                    if (beat !== play.score) {
                        beat = play.score
                        lane = 0
                        stage.text(Field.Clock, "BEAT " + beat)
                    }
                    for (; lane < 15 && !stage.isBusy(); lane++) {
                        const column = Math.abs(((beat + lane) % 20) - 10)
                        stage.sprite(lane, Picture.Log, column, lane, Path.Straight, BEAT_MILLIS)
                    }
                }
            },
        }`,
}

/** The handheld's firmware with that game alone. */
export function buildCrowd() {
    let remove
    const cwd = copyProject({ after: action => (remove = action) })
    try {
        save(cwd, FILES)
        execFileSync(process.execPath, ["host/build/build.js"], { cwd })
        return readFileSync(`${cwd}/dist/handheld.devs`)
    } finally {
        remove()
    }
}
