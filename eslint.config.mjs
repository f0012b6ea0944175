// For the preview's and the editor's scripts. Their tests run in Node. See .ci/check-page.

const BROWSER = `
  Element HTMLElement HTMLInputElement HTMLTextAreaElement KeyboardEvent MouseEvent Response
  AbortController addEventListener BroadcastChannel cancelAnimationFrame clearTimeout crypto CSS devicePixelRatio document DOMMatrix DOMPoint
  Event EventSource fetch File FormData getComputedStyle history Image innerHeight innerWidth IntersectionObserver location
  localStorage navigator Path2D performance queueMicrotask removeEventListener requestAnimationFrame ResizeObserver scrollTo scrollY
  sessionStorage setInterval setTimeout structuredClone URL URLSearchParams`;

const RULES = `
  eqeqeq no-cond-assign no-const-assign no-constant-binary-expression no-dupe-else-if no-dupe-keys no-duplicate-imports
  no-eval no-fallthrough no-implied-eval no-import-assign no-new-func no-self-assign no-self-compare no-undef no-unreachable
  no-unsafe-negation no-unsafe-optional-chaining no-var prefer-const use-isnan valid-typeof`;

const each = (names, value) => Object.fromEntries(names.trim().split(/\s+/).map((name) => [name, value]));

export default [
  { ignores: [".venv/", "output/", "**/vendor/"] },
  {
    files: ["**/*.js", "**/*.mjs"],
    languageOptions: { globals: each(BROWSER, "readonly") },
    rules: {
      ...each(RULES, "error"),
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // A deck's words must only ever become text nodes.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
    },
  },
];
