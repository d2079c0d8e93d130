// The rules that need types or React's compiler are in .oxlintrc.json.
import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts", "test/**"];

export default defineConfig(
  { ignores: ["dist", "**/guildhall-data"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: "error" } },
  {
    files: ["{src,bench}/**/*.ts", "web/src/**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  {
    files: ["src/{features,chat}/**/*.ts"],
    ignores: TESTS,
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "MemberExpression[property.name=/^(store|contents)$/]:matches([object.name=engine], [object.property.name=engine])",
          message: "A feature reaches its realm through its context, such as ctx.logs.",
        },
      ],
    },
  },
  {
    files: ["web/**", "test/browser/**", "examples/*/public/**"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
);
