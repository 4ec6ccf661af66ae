const isTest = "\\.test\\.ts$";

/** Imports point inward: docs/architecture.md draws these rules. */
module.exports = {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    { name: "resolvable", severity: "error", from: {}, to: { couldNotResolve: true, pathNot: "^virtual:" } },
    {
      name: "core-imports-nothing-of-ours",
      severity: "error",
      from: { path: "^src/core/" },
      to: { path: "^src/", pathNot: "^src/core/" },
    },
    {
      name: "a-game-imports-core-only",
      severity: "error",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/", pathNot: "^src/(core|games/$1)/" },
    },
    {
      name: "online-imports-rules-only",
      severity: "error",
      from: { path: "^src/online/" },
      to: { path: "^src/", pathNot: "^src/(core|games|online)/" },
    },
    {
      name: "play-imports-no-front-end",
      severity: "error",
      from: { path: "^src/play/" },
      to: { path: "^src/", pathNot: "^src/(core|games|online|play)/" },
    },
    {
      // What only one game has lies in a folder of that game's name. Carrying old data over has to know the games of its time.
      name: "play-knows-no-game",
      severity: "error",
      from: { path: "^src/play/([^/]+$|storage/|daily/)", pathNot: "^src/play/storage/carry-over\\.ts$" },
      to: { path: "^src/(games/|online/|play/(?!storage/|daily/)[^/]+/)" },
    },
    {
      name: "a-games-play-imports-no-other-game",
      severity: "error",
      from: { path: "^src/play/([^/]+)/", pathNot: "^src/play/(storage|daily)/" },
      to: { path: "^src/(games|play)/[^/]+/", pathNot: "^src/((games|play)/$1|play/(storage|daily))/" },
    },
    {
      name: "the-catalogue-imports-no-front-end",
      severity: "error",
      from: { path: "^src/catalogue/" },
      to: { path: "^src/", pathNot: "^src/(core|games|play|catalogue)/" },
    },
    {
      name: "node-stays-out-of-the-rules-and-the-page",
      severity: "error",
      from: { path: "^src/(core|games|online|play|catalogue|web)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-screen-imports-another-games",
      severity: "error",
      from: { path: "^src/(web|terminal)/games/([^/]+)/" },
      to: { path: "^src/$1/games/", pathNot: "^src/$1/games/$2/" },
    },
    {
      // A screen gets a LiveGame. Only a review, which reads a record, may replay it.
      name: "no-screen-holds-a-match",
      severity: "error",
      from: { path: "^src/(web|terminal)/(games|ui)/", pathNot: "/battleship/(review[./]|worker/worker)" },
      to: { path: "^src/(core/match|play/local-game)\\.ts$" },
    },
    {
      name: "text-helpers-import-nothing-of-ours",
      severity: "error",
      from: { path: "^src/text/" },
      to: { path: "^src/", pathNot: "^src/text/" },
    },
    {
      name: "text-helpers-stay-out-of-the-page",
      severity: "error",
      from: { path: "^src/(play|web)/" },
      to: { path: "^src/(text|bots)/" },
    },
    {
      name: "bots-import-no-front-end",
      severity: "error",
      from: { path: "^src/bots/" },
      to: { path: "^src/", pathNot: "^src/(core|games|play|text|bots)/" },
    },
    {
      name: "front-ends-never-import-each-other",
      severity: "error",
      from: { path: "^src/(web|terminal|arena|server)/" },
      to: { path: "^src/", pathNot: "^src/(core|games|online|play|catalogue|text|bots|$1)/" },
    },
    {
      name: "source-never-imports-tests-or-tools",
      severity: "error",
      from: { path: "^src/" },
      to: { path: "^(test|bench|scripts)/" },
    },
  ],
  options: {
    exclude: { path: isTest },
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
