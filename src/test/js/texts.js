import { readFileSync } from "node:fs";

// A loader for Node, which stands in for the server's joiner: it makes text/all.json from the English file.

export const resolve = (specifier, context, next) =>
  specifier.endsWith("/all.json")
    ? { url: new URL(specifier, context.parentURL).href, shortCircuit: true }
    : next(specifier, context);

export const load = (url, context, next) =>
  url.endsWith("/all.json")
    ? { format: "json", source: `{"en":${readFileSync(new URL("en.json", url))}}`, shortCircuit: true }
    : next(url, context);
