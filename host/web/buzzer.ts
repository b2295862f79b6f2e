import type { BuzzerElement } from "@wokwi/elements"
import { byId } from "./dom"

const VOLUME = 0.04

/** Returns what plays the buzzer's notes. It is silent until the first key or click. */
export function fitBuzzer(): (hertz: number, millis: number) => void {
    const part = byId<BuzzerElement>("buzzer")
    let audio: AudioContext | undefined
    let note: OscillatorNode | undefined
    let timer: ReturnType<typeof setTimeout> | undefined
    for (const event of ["keydown", "pointerup"]) {
        addEventListener(event, () => void (audio ??= new AudioContext()).resume(), {
            capture: true,
        })
    }
    return (frequency, millis) => {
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
}
