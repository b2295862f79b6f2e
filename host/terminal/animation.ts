import { FRAME_MILLIS, type TerminalOutput } from "./output"

/** Paints the frames between two of the firmware's packets, in real time. */
export class Animation {
    private timer: NodeJS.Timeout | undefined

    /** No frame is painted while `isBehind`, so a slow terminal gets fewer frames and no backlog. */
    constructor(
        private readonly output: TerminalOutput,
        private readonly isBehind: () => boolean,
    ) {}

    /** Takes a packet of the stage's records. */
    show(records: Uint8Array): void {
        this.output.records(records, performance.now())
        this.awaitFrame(this.output.dueAt)
    }

    stop(): void {
        clearTimeout(this.timer)
    }

    private awaitFrame(at: number): void {
        this.stop()
        if (at === Infinity) return
        this.timer = setTimeout(() => {
            if (this.isBehind()) return this.awaitFrame(performance.now() + FRAME_MILLIS)
            this.output.paint(performance.now())
            this.awaitFrame(this.output.dueAt)
        }, at - performance.now())
    }
}
