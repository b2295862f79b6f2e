import type { View } from "../../common/view"
import { Path, Stage } from "../../stage/stage"
import { Field, Picture, Scene } from "./art.packed"
import { COLUMNS, ROWS, State } from "./rules"

/** A later sprite is in front of an earlier one. */
enum Sprite {
    Gem,
    Basket,
}

export function pictureView(play: State, stage: Stage): View {
    let shownBasket = -1
    let shownGem = -1
    let shownScore = -1
    let shownLives = -1

    stage.scene(Scene.Meadow)
    for (let x = 0; x < COLUMNS; x++) stage.tile(ROWS * COLUMNS + x, Picture.Ground)

    return () => {
        const { basket, gemColumn, gemRow, score, lives } = play
        const gem = gemColumn * ROWS + gemRow
        if (basket !== shownBasket) {
            const millis = shownBasket < 0 ? 0 : 80
            stage.sprite(Sprite.Basket, Picture.Basket, basket, ROWS - 1, Path.Straight, millis)
        }
        if (gem !== shownGem) {
            const millis = gem === shownGem + 1 && gemRow > 0 ? 120 : 0
            stage.sprite(Sprite.Gem, Picture.Gem, gemColumn, gemRow, Path.Straight, millis)
        }
        if (score !== shownScore) stage.text(Field.Score, `SCORE ${score}`)
        if (lives !== shownLives) stage.text(Field.Lives, `LIVES ${lives}`)
        shownBasket = basket
        shownGem = gem
        shownScore = score
        shownLives = lives
    }
}
