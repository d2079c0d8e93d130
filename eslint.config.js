// The rules that need types or React's compiler are in .oxlintrc.json.
import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/test/**"];

export default defineConfig(
  { ignores: ["dist", "**/guildhall-data"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["bench/**/*.ts", "{src,web}/**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  {
    files: ["src/{platform,community,admin,games,chat}/**/*.ts"],
    ignores: [...TESTS, "src/admin/import-export/**"],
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
    files: ["**/web/**", "test/browser/**", "**/browser.test.ts", "examples/*/guildhall-static/**"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
);
