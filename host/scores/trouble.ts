/** The one line that tells the player what is not being saved, while that lasts. */
export class Trouble {
    text: string | undefined
    onChange: () => void = () => {}

    set(text: string | undefined): void {
        if (text === this.text) return
        this.text = text
        // Not from within the simulator's own run.
        queueMicrotask(() => this.onChange())
    }
}
