import type { Play } from "../../games/play"
import type { Handler, Shell } from "../handler"

/** Any key stops the alarm, and does nothing else. The game then waits no more, which ends this mode. */
export function openAlarm(shell: Shell): Handler {
    const { runner } = shell.slot

    function act(): void {
        const play = runner.play as Play
        if (play.hush !== undefined) play.hush()
        runner.settle()
    }

    return { act }
}
