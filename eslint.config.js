import js from "@eslint/js"
import { defineConfig } from "eslint/config"
import globals from "globals"
import tseslint from "typescript-eslint"
import { noTraps } from "./host/language/lint.js"

/** Lets `files` import only what matches one of the `allowed` patterns. */
function layer(files, ...allowed) {
    const regex = `^(?!(${allowed.join("|")})$)`
    const message = "This import crosses the layers in docs/architecture.md."
    return {
        files,
        rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
    }
}

const SIBLINGS = "\\./[\\w/.]+"
const COMMON = "(\\.\\./)+(common|input)/[\\w.]+"
const CABINET = "(\\.\\./)+cabinet/(cabinet|protocol|boxlayout|panel(\\.packed)?)"
const LOOP = "(\\.\\./)+loop/\\w+"
const SURFACES = "(\\.\\./)+(terminal/[\\w.]+|stage/(stage|records))"
/** A game's own files, or another game's, but for those that draw. */
const RULES =
    "(\\./|(\\.\\./)+(\\w+/)?)(?!.*(view|index|drawings|art\\.|cabinet|shell|terminal|stage|drivers))[\\w/.]+"
const ESCAPE = "Only src/terminal writes escape codes."
const DEVICESCRIPT = "@devicescript/[\\w/]+"

export default defineConfig(
    // The starter game is checked by test/system/new-game.test.js, once it is where its imports are.
    { ignores: [".devicescript", "dist", "**/*.packed.ts", "host/starter/game"] },
    js.configs.recommended,
    { files: ["**/*.js"], languageOptions: { globals: globals.node } },
    {
        files: ["test/**/*.js"],
        rules: {
            "no-control-regex": "off",
            "no-unused-vars": ["error", { ignoreRestSiblings: true }],
        },
    },
    { files: ["test/**/*.ts"], extends: [tseslint.configs.recommended] },
    {
        files: ["src/**/*.ts", "host/**/*.ts"],
        extends: [tseslint.configs.recommendedTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            "@typescript-eslint/explicit-function-return-type": [
                "error",
                { allowExpressions: true },
            ],
            "@typescript-eslint/no-unused-vars": [
                "error",
                { ignoreRestSiblings: true, argsIgnorePattern: "^_" },
            ],
            // Enums here name bytes and bits, which arrive as plain numbers.
            "@typescript-eslint/no-unsafe-enum-comparison": "off",
        },
    },
    {
        files: ["src/**/*.ts"],
        plugins: { vm: { rules: { "no-traps": noTraps } } },
        rules: {
            "vm/no-traps": "error",
            // On the VM a promise has no `then`, a detached method keeps its `this`, and a
            // closure reaches `this` only through an alias.
            "@typescript-eslint/await-thenable": "off",
            "@typescript-eslint/require-await": "off",
            "@typescript-eslint/unbound-method": "off",
            "@typescript-eslint/no-this-alias": ["error", { allowedNames: ["self"] }],
        },
    },
    {
        files: ["src/**/*.ts"],
        ignores: ["src/terminal/**"],
        rules: {
            "no-restricted-syntax": [
                "error",
                {
                    selector: "Literal[value=/\\x1b/], TemplateElement[value.cooked=/\\x1b/]",
                    message: ESCAPE,
                },
            ],
        },
    },
    layer(["src/common/**", "src/input/**"], SIBLINGS),
    layer(["src/terminal/**"], SIBLINGS, COMMON),
    layer(["src/loop/**"], SIBLINGS, COMMON, DEVICESCRIPT, CABINET),
    layer(["src/stage/**"], "\\.\\.?/[\\w.]+", COMMON, DEVICESCRIPT, LOOP),
    layer(["src/drivers/**"], SIBLINGS, COMMON, DEVICESCRIPT),
    layer(
        ["src/cabinet/**"],
        SIBLINGS,
        COMMON,
        DEVICESCRIPT,
        "@dsboard/pico",
        LOOP,
        "\\.\\./(drivers|stage)/[\\w/]+",
    ),
    layer(
        ["src/shell/**"],
        SIBLINGS,
        COMMON,
        CABINET,
        LOOP,
        SURFACES,
        "\\.\\./games/(game|play)",
        "@devicescript/core",
    ),
    layer(
        ["src/shell/modes/**"],
        SIBLINGS,
        COMMON,
        "\\.\\./[\\w.]+",
        "\\.\\./\\.\\./games/(game|play)",
    ),
    layer(["src/games/**"], RULES),
    layer(
        ["src/games/game.ts", "src/games/**/{index,follow,*view}.ts"],
        SIBLINGS,
        COMMON,
        CABINET,
        SURFACES,
        "\\.\\./(game|play|(?!shell|cabinet|drivers)\\w+/[\\w.]+)",
    ),
    // Data files run on Node, in the build.
    {
        files: ["src/**/*.data.ts"],
        languageOptions: {
            parserOptions: { projectService: false, project: "host/tsconfig.json" },
        },
        rules: {
            "no-restricted-imports": "off",
            "no-restricted-syntax": "off",
            "vm/no-traps": "off",
        },
    },
)
