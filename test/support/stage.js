import { loadCatalogue } from "../../dist/firmware.js"
import { StageModel } from "../../dist/stage/model.js"
import { Raster } from "../../dist/stage/raster.js"
import { RecordReader } from "../../dist/stage/reader.js"

/** The page's painter, without the page. */
export class LargeStage {
    model = new StageModel(loadCatalogue().art, "large")
    #reader = new RecordReader(this.model)
    #raster = new Raster(this.model)

    read(bytes, now) {
        this.model.now = now
        this.#reader.read(bytes)
    }

    get text() {
        return this.model.texts.join("\n")
    }

    /** The names of the pictures that are on it. */
    namesAt(now) {
        return this.model
            .frameAt(now)
            .pictures.map(({ picture }) => this.model.art.pictures[picture].name)
    }

    /** 240 rows of 240 colours, as 0xRRGGBB. */
    pixelsAt(now) {
        this.#raster.drawPictures(this.model.frameAt(now))
        this.#raster.drawTexts()
        return Uint32Array.from(this.#raster.pixels, colour => this.model.colours[colour])
    }
}
