import UPNG from "upng-js"

/** A PNG of frames of 0xRRGGBB pixels, enlarged. Several frames make an animation. */
export function pngOf(frames, width, scale = 2, millis = 40) {
    const height = frames[0].length / width
    const images = frames.map(pixels => {
        const image = Buffer.alloc(4 * pixels.length * scale * scale)
        for (let i = 0; i < image.length / 4; i++) {
            const [x, y] = [i % (width * scale), i / (width * scale)].map(it =>
                Math.floor(it / scale),
            )
            image.writeUInt32BE(pixels[y * width + x] * 256 + 255, 4 * i)
        }
        return Uint8Array.from(image).buffer
    })
    return Buffer.from(
        UPNG.encode(
            images,
            width * scale,
            height * scale,
            0,
            frames.map(() => millis),
        ),
    )
}

export const fromRgb565 = pixels =>
    Uint32Array.from(pixels, it => ((it & 0xf800) << 8) | ((it & 0x7e0) << 5) | ((it & 0x1f) << 3))
