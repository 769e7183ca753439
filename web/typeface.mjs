// Cuts the typeface down to what the page can show, which saves an eighth of the first load.

import * as fs from "node:fs";
import subsetFont from "subset-font";

const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, n) => first + n));

/** For what people type, and the signs that the code writes. */
const TYPED = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}Œœı‘•−`;
/** Seldom shown, so the system's typeface will do. The braces are the catalogues' own. */
const RARE = /[$*<>@[\\\]^`{|}~÷ÐðÞþ]/g;
const OPTIONS = {
  targetFormat: "woff2",
  variationAxes: { wght: { min: 400, max: 800, default: 400 } },
  // Leaves out fractions and ligatures.
  noLayoutClosure: true,
};

/** A plugin for esbuild. `text` is all that the page itself says. */
export function smallTypeface(text) {
  let cut;
  const load = async ({ path }) => {
    cut ??= subsetFont(fs.readFileSync(path), (TYPED + text).replace(RARE, ""), OPTIONS);
    return { contents: await cut, loader: "default" };
  };
  return { name: "typeface", setup: (build) => build.onLoad({ filter: /\.woff2$/ }, load) };
}
