/** The import rules that `npm run lint` enforces. `docs/design/architecture.md` explains the layers. */
const SRC = "^packages/plugin/src";

/** Lowest first. A layer imports only from itself and from those before it. */
const LAYERS = [
  "base",
  "domain",
  "settings",
  "store",
  "services",
  "engine",
  "operations",
  "transport",
  "integrations",
  "app",
];

/** Tests and their helpers may import anything, and nothing else may import them. */
const TESTS = "\\.test\\.tsx?$|/src/testing/";

const upward = LAYERS.map((layer, index) => ({
  name: `${layer}-imports-upward`,
  severity: "error",
  from: { path: `${SRC}/${layer}/` },
  to: { path: `${SRC}/`, pathNot: `${SRC}/(${LAYERS.slice(0, index + 1).join("|")})/` },
}));

export default {
  forbidden: [
    ...upward,
    {
      name: "integration-imports-another",
      severity: "error",
      from: { path: `${SRC}/integrations/([^/]+)/` },
      to: { path: `${SRC}/integrations/`, pathNot: `${SRC}/integrations/$1/` },
    },
    {
      name: "file-outside-the-layers",
      severity: "error",
      from: { path: `${SRC}/[^/]+/`, pathNot: `${SRC}/(${LAYERS.join("|")})/` },
      to: {},
    },
    { name: "file-cycle", severity: "error", from: {}, to: { circular: true } },
    {
      name: "folder-cycle",
      severity: "error",
      scope: "folder",
      from: { path: `${SRC}/` },
      to: { circular: true },
    },
  ],
  options: {
    parser: "swc",
    includeOnly: "^packages/[^/]+/src/",
    exclude: TESTS,
  },
};
