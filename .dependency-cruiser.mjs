// `npm run lint:imports`. The rules between layers are in eslint.config.mjs.

const forbid = (name, rule) => ({ name, severity: "error", ...rule });

export default {
  forbidden: [
    forbid("no-circle-of-files", { from: {}, to: { circular: true } }),
    forbid("no-circle-of-features", {
      scope: "folder",
      from: { path: "^src/services/features/[^/]+$" },
      to: { circular: true },
    }),
    forbid("core-imports-no-game-or-feature", {
      from: { path: "^src/services/core/" },
      to: { path: "^src/services/(games|features)" },
    }),
    forbid("games-import-no-feature", {
      from: { path: "^src/services/games/" },
      to: { path: "^src/services/features" },
    }),
  ],
  options: {
    includeOnly: "^src/",
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
