// The shell's actions. These tables feed the modes, the footers and the page's buttons.
import { actionTables, hintTables, keyTables, shellActions } from "#pack"
import { Mode, Situation } from "./mode"

const DIGITS = [..."123456789"]
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"]
const { Title, Playing, Paused, Asking, Signing, Scores, Off } = Mode
const { Sounding, Muted, Unsigned, OnGame, LastLetter, WiredBox } = Situation

// prettier-ignore
export const Action = shellActions({
    Nothing:    { keys: [], repeats: true },
    // The title.
    Start:      { keys: ["g", "Enter", "A"], when: OnGame, label: "start" },
    Select:     { keys: ["Enter", "A"], unless: OnGame },
    Choose:     { keys: DIGITS, repeats: true },
    Row:        { keys: ["Rows"], repeats: true },
    Up:         { keys: ["Up", "BackTab"], repeats: true },
    Down:       { keys: ["Down", "Tab"], repeats: true },
    Left:       { keys: ["Left"], repeats: true },
    Right:      { keys: ["Right"], repeats: true },
    Scores:     { keys: ["h"], leadsTo: Scores, label: "high scores" },
    // When nobody is there.
    PlayDemo:   { keys: ["g", "Enter", "A"], label: "play this" },
    Wake:       { keys: ["Other"], leadsTo: Title, label: "title" },
    WakeToGame: { keys: DIGITS, leadsTo: Title },
    // In a game. A panel's button does not repeat, and has been debounced.
    Pause:      { keys: ["p", "B", "Menu"], leadsTo: Paused, label: "pause" },
    PanelPause: { keys: ["Panel"], leadsTo: Paused, repeats: true },
    PlayOn:     { keys: ["p", "A", "Menu"], leadsTo: Playing, label: "play on" },
    PanelPlay:  { keys: ["Panel"], leadsTo: Playing, repeats: true },
    Leave:      { keys: ["Backspace", "B"], leadsTo: Asking, label: "title" },
    Yes:        { keys: ["y", "A"], label: "yes, end it" },
    No:         { keys: ["n", "p", "B", "Menu"], leadsTo: Playing, label: "no, play on" },
    // After it.
    Hush:       { keys: ["Other"], label: "stop the alarm" },
    Sign:       { keys: ["Enter", "A"], when: Unsigned, leadsTo: Signing, label: "sign it" },
    Initial:    { keys: LETTERS, when: Unsigned, leadsTo: Signing, repeats: true },
    ToScores:   { keys: ["Enter", "A"], leadsTo: Scores, label: "high scores" },
    Letter:     { keys: LETTERS, repeats: true, label: "letter", button: "each" },
    Higher:     { keys: ["Up"], repeats: true },
    Lower:      { keys: ["Down"], repeats: true },
    Another:    { keys: ["A", "Right"], unless: LastLetter },
    Erase:      { keys: ["Backspace", "B", "Left"], repeats: true, label: "erase" },
    Done:       { keys: ["Enter", "A"], label: "done" },
    Previous:   { keys: ["Left", "Up"], repeats: true, label: "game before", button: "◀" },
    Next:       { keys: ["Right", "Down"], repeats: true, label: "next game", button: "▶" },
    Back:       { keys: ["m", "h", "B"], leadsTo: Title, label: "title" },
    // In many modes.
    NewGame:    { keys: ["g"], label: "new game" },
    StartBox:   { keys: ["Panel"], when: WiredBox },
    Title:      { keys: ["m", "B"], leadsTo: Title, label: "title" },
    Theme:      { keys: ["t"], label: "theme" },
    Mute:       { keys: ["n"], when: Sounding, label: "mute" },
    Unmute:     { keys: ["n"], when: Muted, label: "unmute" },
    Quit:       { keys: ["Space"], leadsTo: Off },
})

const A = Action

/** What the footer says of an action. `pad` is for every stick that has no words of its own. */
// prettier-ignore
const HINTS = {
    [A.Start]:    { keyboard: "Enter or g start", pad: "A start" },
    [A.Select]:   { keyboard: "Enter select", pad: "A select" },
    [A.Row]:      { touch: "tap a row" },
    [A.Up]:       { keyboard: "arrows choose", pad: "stick choose", corners: "X Y choose" },
    [A.Right]:    { corners: "X+Y change" },
    [A.PlayDemo]: { keyboard: "Enter play this", pad: "A play this" },
    [A.Wake]:     { keyboard: "m title", pad: "B title", touch: "tap for the title" },
    // A game may take B for itself.
    [A.Pause]:    { keyboard: "p pause", pad: ["B pause", "Menu pause"], fourButtons: "Menu pause", corners: "hold to pause", column: ["B pause", "stick-click pause"] },
    [A.PlayOn]:   { keyboard: "p play on", pad: "A play on" },
    [A.Leave]:    { keyboard: "Backspace title", pad: "B title" },
    [A.Yes]:      { keyboard: "y yes, end it", pad: "A yes, end it" },
    [A.No]:       { keyboard: "n no, play on", pad: "B no, play on" },
    [A.Hush]:     { keyboard: "Any key stops the alarm", pad: "Any button stops the alarm", touch: "A tap stops the alarm" },
    [A.Sign]:     { keyboard: "Top ten!  Enter signs it", pad: "Top ten!  A signs it", touch: "Top ten!" },
    [A.ToScores]: { keyboard: "Enter scores", pad: "A high scores" },
    [A.Letter]:   { keyboard: "letters: up to three", touch: "tap up to three letters" },
    [A.Higher]:   { pad: "stick picks", corners: "X Y pick" },
    [A.Another]:  { pad: "A next" },
    [A.Done]:     { keyboard: "Enter done", pad: "A done" },
    [A.Erase]:    { keyboard: "Backspace erase", pad: "B erase" },
    [A.Previous]: { keyboard: "arrows games", pad: "stick games", corners: "X Y games" },
    [A.Back]:     { keyboard: "m title", pad: "B title" },
    [A.NewGame]:  { keyboard: "g new game" },
    [A.Title]:    { keyboard: "m title", pad: "B title" },
    [A.Theme]:    { keyboard: "t theme" },
    [A.Mute]:     { keyboard: "n mute" },
    [A.Unmute]:   { keyboard: "n unmute" },
    [A.Quit]:     { keyboard: "space quit" },
}

const CHOICES = [A.Theme, A.Mute, A.Unmute]

/** Where two actions of a mode have the same key, the first that is offered gets it. */
// prettier-ignore
const MODES = {
    [Mode.Title]:   { actions: [A.Start, A.Select, A.Choose, A.Row, A.Up, A.Down, A.Left, A.Right, A.Scores, A.StartBox, ...CHOICES, A.Quit] },
    [Mode.Demo]:    { actions: [A.PlayDemo, A.Wake, A.WakeToGame, A.Scores, A.StartBox, A.Quit] },
    [Mode.Resting]: { actions: [A.NewGame, A.Wake, A.WakeToGame, A.Scores, A.StartBox, A.Quit] },
    [Mode.Playing]: { actions: [A.Pause, A.PanelPause, A.NewGame, A.Title, ...CHOICES, A.Quit] },
    [Mode.Paused]:  { actions: [A.PlayOn, A.PanelPlay, A.Leave] },
    [Mode.Asking]:  { actions: [A.Yes, A.No, A.PanelPlay] },
    [Mode.Alarm]:   { actions: [A.Hush] },
    [Mode.Over]:    { actions: [A.Sign, A.ToScores, A.NewGame, A.Title, A.Initial, A.StartBox, A.Quit], quiet: CHOICES },
    [Mode.Signing]: { actions: [A.Letter, A.Higher, A.Lower, A.Another, A.Done, A.Erase] },
    [Mode.Scores]:  { actions: [A.Sign, A.Choose, A.Previous, A.Next, A.NewGame, A.Back, A.StartBox], quiet: [...CHOICES, A.Quit] },
    [Mode.Off]:     { actions: [A.StartBox], quiet: [A.Wake] },
}

export const { WHEN, UNLESS, REPEATS, LEADS_TO, STAYS } = actionTables(Action)
export const { MODE_KEYS, MODE_ACTIONS, MODE_STARTS } = keyTables(Action, MODES)
export const { HINT_STARTS, HINT_BYTES, HintByte, HINT_TEXTS } = hintTables(Action, MODES, HINTS)
