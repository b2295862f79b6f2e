// The small part of the stage that is being put together. Places count from the stage's corner.
import { Image } from "@devicescript/graphics/src/image"
import { ART, HEIGHTS, LEFTS, PICTURE_STARTS, TOPS, WIDTHS } from "../art.packed"
import { POSITION_BIAS } from "../layout"

/** It must stay under the 2 KB that can be allocated. */
const MOST_BYTES = 1920
/** Making a mask takes as long as drawing it, so those of so many pictures are kept. */
const KEPT_PICTURES = 32

export interface Patch {
    /** Blanks it. The image is good until the next call. */
    begin(left: number, top: number, width: number, height: number): Image
    /** `x` and `y` are the picture's anchor. */
    drawPicture(picture: number, x: number, y: number): void
    drawMask(mask: Image, x: number, y: number, colour: number): void
    fillRect(x: number, y: number, width: number, height: number, colour: number): void
    /** Gives the masks that it keeps back to the heap. */
    forget(): void
}

/** Each column of an image has four bits a pixel, in whole words. */
function bytesFor(width: number, height: number): number {
    return width * (((height + 7) >> 3) << 2)
}

export function fitsPatch(width: number, height: number): boolean {
    return bytesFor(width, height) <= MOST_BYTES
}

/** A mask and its colour, then the next mask and its colour, and so on. */
function unpack(picture: number): (Image | number)[] {
    const width = WIDTHS[picture]
    const height = HEIGHTS[picture]
    const maskBytes = width * ((height + 7) >> 3)
    const end = PICTURE_STARTS.getAt(2 * picture + 2, "u16")
    const layers: (Image | number)[] = []
    for (let at = PICTURE_STARTS.getAt(2 * picture, "u16"); at < end; at += 1 + maskBytes)
        layers.push(Image.alloc(width, height, 1, ART, at + 1), ART[at])
    return layers
}

export function createPatch(): Patch {
    const pixels = Buffer.alloc(MOST_BYTES)
    const keptPictures = Buffer.alloc(KEPT_PICTURES)
    let keptLayers: (Image | number)[][] = []
    let image: Image
    let patchLeft = 0
    let patchTop = 0

    function begin(left: number, top: number, width: number, height: number): Image {
        patchLeft = left
        patchTop = top
        pixels.fillAt(0, bytesFor(width, height), 0)
        image = Image.alloc(width, height, 4, pixels)
        return image
    }

    function drawPicture(picture: number, x: number, y: number): void {
        const slot = picture & (KEPT_PICTURES - 1)
        if (keptPictures[slot] !== picture) {
            keptPictures[slot] = picture
            keptLayers[slot] = unpack(picture)
        }
        const layers = keptLayers[slot]
        const left = x + LEFTS[picture] - POSITION_BIAS - patchLeft
        const top = y + TOPS[picture] - POSITION_BIAS - patchTop
        for (let i = layers.length - 2; i >= 0; i -= 2)
            image.drawTransparentImage(layers[i] as Image, left, top, layers[i + 1] as number)
    }

    function forget(): void {
        keptPictures.fillAt(0, KEPT_PICTURES, 0)
        keptLayers = []
    }

    return {
        begin,
        drawPicture,
        drawMask: (mask, x, y, colour) =>
            image.drawTransparentImage(mask, x - patchLeft, y - patchTop, colour),
        fillRect: (x, y, width, height, colour) =>
            image.fillRect(x - patchLeft, y - patchTop, width, height, colour),
        forget,
    }
}
