import type { BuzzerElement } from "@wokwi/elements"
import { byId } from "./dom"

const VOLUME = 0.04
/** A browser that allows sound has started it by then. */
const START_MILLIS = 300

export interface Buzzer {
    play: (hertz: number, millis: number) => void
    /** Asks the browser for sound, and tells whether it has been allowed. Any key or click asks too. */
    start(): Promise<boolean>
}

export function fitBuzzer(): Buzzer {
    const part = byId<BuzzerElement>("buzzer")
    let audio: AudioContext | undefined
    let note: OscillatorNode | undefined
    let timer: ReturnType<typeof setTimeout> | undefined

    async function start(): Promise<boolean> {
        audio ??= new AudioContext()
        // Where it is not allowed, this promise waits until it is.
        await Promise.race([audio.resume(), new Promise(wake => setTimeout(wake, START_MILLIS))])
        return audio.state === "running"
    }

    function play(frequency: number, millis: number): void {
        part.hasSignal = true
        clearTimeout(timer)
        timer = setTimeout(() => (part.hasSignal = false), millis)
        if (!audio) return
        note?.stop()
        note = new OscillatorNode(audio, { type: "square", frequency })
        note.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination)
        note.start()
        note.stop(audio.currentTime + millis / 1000)
    }

    for (const event of ["keydown", "pointerup"])
        addEventListener(event, () => void start(), { capture: true })
    return { play, start }
}
