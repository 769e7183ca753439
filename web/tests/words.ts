// Stands in for the catalogues that the bundler makes. Import this before any `await import`.

import { registerHooks } from "node:module";

const CATALOGUES = 'export default { en: { me: "Me" }, fr: { me: "Moi" }, de: { me: "Ich" } }';

registerHooks({
  resolve: (name, context, next) =>
    name === "words:all"
      ? { url: `data:text/javascript,${CATALOGUES}`, shortCircuit: true }
      : next(name, context),
});
