import js from "@eslint/js"
import { defineConfig } from "eslint/config"
import globals from "globals"
import tseslint from "typescript-eslint"

/** Code that compiles for the VM, but does not do there what it does on Node. */
const VM_TRAPS = {
    ":matches(AssignmentExpression[left.property.name='length'][left.object.type!='ThisExpression'][left.object.name!='screen'], UpdateExpression[argument.property.name='length'])":
        "Writing an array's length corrupts the VM's heap.",
    "CallExpression[callee.object.name='Math'][callee.property.name=/^(min|max)$/][arguments.length!=2]":
        "Math.min and Math.max take exactly two arguments on the VM.",
    "CallExpression[callee.property.name='reduce'][arguments.length<2]":
        "reduce needs an initial value on the VM.",
    "AssignmentExpression[operator!='='][left.object.type='ThisExpression'] > :matches(CallExpression[callee.object.type='ThisExpression'], AwaitExpression).right":
        "The VM reads the left side of += after the call. Call first, then add.",
    "CallExpression[optional=true]": "The compiler gets `f?.()` wrong. Test for undefined first.",
    ForInStatement: "for-in throws on arrays on the VM.",
}

const restrictions = table =>
    Object.entries(table).map(([selector, message]) => ({ selector, message }))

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
const CABINET = "(\\.\\./)+cabinet/(cabinet|protocol|panel(\\.packed)?)"
const SURFACES = "(\\.\\./)+(terminal/[\\w.]+|stage/(stage|records))"
/** A game's own files, or another game's, but for those that draw. */
const RULES =
    "(\\./|(\\.\\./)+(\\w+/)?)(?!.*(view|index|drawings|art\\.|cabinet|shell|terminal|stage|drivers))[\\w/.]+"
const ESCAPE = "Only src/terminal writes escape codes."
const DEVICESCRIPT = "@devicescript/[\\w/]+"

export default defineConfig(
    { ignores: [".devicescript", "dist", "**/*.packed.ts"] },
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
        files: ["src/**/*.ts", "test/device/**/*.ts"],
        rules: {
            "no-restricted-syntax": ["error", ...restrictions(VM_TRAPS)],
        },
    },
    {
        files: ["src/**/*.ts"],
        rules: {
            "@typescript-eslint/strict-boolean-expressions": ["error", { allowNumber: false }],
            "@typescript-eslint/require-array-sort-compare": [
                "error",
                { ignoreStringArrays: false },
            ],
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
                ...restrictions(VM_TRAPS),
                {
                    selector: "Literal[value=/\\x1b/], TemplateElement[value.cooked=/\\x1b/]",
                    message: ESCAPE,
                },
            ],
        },
    },
    layer(["src/common/**", "src/input/**"], SIBLINGS),
    layer(["src/terminal/**"], SIBLINGS, COMMON),
    layer(["src/stage/**"], SIBLINGS, COMMON, DEVICESCRIPT, CABINET),
    layer(["src/drivers/**"], SIBLINGS, COMMON, DEVICESCRIPT),
    layer(
        ["src/cabinet/**"],
        SIBLINGS,
        COMMON,
        DEVICESCRIPT,
        "@dsboard/pico",
        "\\.\\./(drivers|stage)/\\w+",
    ),
    layer(
        ["src/shell/**"],
        SIBLINGS,
        COMMON,
        CABINET,
        SURFACES,
        "\\.\\./games/(game|play)",
        "@devicescript/core",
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
        rules: { "no-restricted-imports": "off", "no-restricted-syntax": "off" },
    },
)
