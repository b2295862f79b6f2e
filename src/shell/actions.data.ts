// The shell's actions. This one table feeds the handlers, the footers, the page's buttons and the stick.
import { actions, modes } from "#pack"
import { Mode, Situation } from "./mode"

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"]

// prettier-ignore
export const Action = actions({
    Start:    { keys: ["g"],                  label: "start" },
    Select:   { keys: ["Enter", "A"],         label: "select",       footer: "pad", button: false },
    PlayDemo: { keys: ["g", "Enter", "A"],    label: "play this" },
    Choose:   { keys: [..."123456789"],       label: "choose",       footer: false, button: "games" },
    Up:       { keys: ["Up", "BackTab"],      label: "choose",       hint: "arrows", button: "↑" },
    Down:     { keys: ["Down", "Tab"],        label: "down",         footer: false, button: "↓" },
    Left:     { keys: ["Left"],               label: "left",         footer: false, button: "←" },
    Right:    { keys: ["Right"],              label: "right",        footer: false, button: "→" },
    Previous: { keys: ["Left", "Up"],         label: "games",        hint: "arrows", button: false },
    Next:     { keys: ["Right", "Down"],      label: "next table",   footer: false, button: false },
    Scores:   { keys: ["h"],                  label: "high scores" },
    Title:    { keys: ["m", "B"],             label: "title" },
    Back:     { keys: ["m", "h", "B"],        label: "title" },
    Leave:    { keys: ["B"],                  label: "leave" },
    Pause:    { keys: ["p", "Menu", "B"],     label: "pause" },
    PlayOn:   { keys: ["p", "A", "Menu"],     label: "play on" },
    Yes:      { keys: ["y", "A"],             label: "yes, end it" },
    No:       { keys: ["n", "p", "B", "Menu"], label: "no, play on" },
    Sign:     { keys: ["Enter", "A"],         label: "signs it",     lead: "Top ten!", text: "Sign it", when: Situation.Unsigned },
    ToScores: { keys: ["Enter", "A"],         label: "high scores",  unless: Situation.Unsigned },
    NewGame:   { keys: ["g"],                  label: "new game" },
    Letter:   { keys: LETTERS,                label: "up to three",  hint: "letters:", button: "each" },
    Higher:   { keys: ["Up"],                 label: "picks letters", hint: "arrows", footer: "pad", button: false },
    Lower:    { keys: ["Down"],               label: "letter before", footer: false, button: false },
    Another:  { keys: ["Right"],              label: "another",      footer: false, button: false },
    Erase:    { keys: ["Backspace", "B", "Left"], label: "erase" },
    Done:     { keys: ["Enter", "A"],         label: "done" },
    Theme:    { keys: ["t"],                  label: "theme" },
    Mute:     { keys: ["n"],                  label: "mute",         when: Situation.Sounding },
    Unmute:   { keys: ["n"],                  label: "unmute",       when: Situation.Muted },
    Quit:     { keys: ["Space"],              label: "quit",         button: false },
})

const A = Action
const COMMON = [A.Theme, A.Mute, A.Unmute, A.Quit]

/** Where two actions of a mode share a key, its handler gets the first. */
export const { MODE_KEYS, MODE_ACTIONS, MODE_STARTS, FOOTERS, FOOTER_INDEX } = modes(Action, {
    [Mode.Title]: {
        actions: [A.Start, A.Select, A.Choose, A.Up, A.Down, A.Left, A.Right, A.Scores, ...COMMON],
    },
    [Mode.Demo]: { lead: "DEMO", actions: [A.PlayDemo, A.Quit], trail: "any other key: title" },
    [Mode.Playing]: { actions: [A.Pause, A.NewGame, A.Title, ...COMMON] },
    [Mode.Paused]: { actions: [A.PlayOn, A.Leave] },
    [Mode.Asking]: { actions: [A.Yes, A.No] },
    [Mode.Over]: {
        actions: [A.Sign, A.ToScores, A.NewGame, A.Title, ...COMMON],
        quiet: [A.Theme, A.Mute, A.Unmute],
    },
    [Mode.Signing]: { actions: [A.Letter, A.Higher, A.Lower, A.Another, A.Erase, A.Done] },
    [Mode.Scores]: {
        actions: [A.Sign, A.Choose, A.Previous, A.Next, A.NewGame, A.Back, ...COMMON],
        quiet: [A.Theme, A.Mute, A.Unmute, A.Quit],
    },
    [Mode.Off]: { actions: [] },
})
