/** What the cabinet is doing. A computer is told, so that it can offer the right controls. */
export enum Mode {
    Title,
    Demo,
    Playing,
    Paused,
    Over,
    Signing,
    Scores,
    Off,
}
