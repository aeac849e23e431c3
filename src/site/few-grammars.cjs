const { readFileSync } = require("node:fs");

const GRAMMARS = /^Prism\.languages\.markup = .*?(?=^\/\/ src\/themes\/index\.ts)/ms;

/**
 * The highlighter comes with the grammars of twenty languages that the book never shows, and has no way to leave
 * them out. They are 18 KB of every page's script. This loader keeps only the one that ours build on.
 *
 * @param {string} source
 */
module.exports = function fewGrammars(source) {
  if (!GRAMMARS.test(source)) throw new Error("prism-react-renderer has changed: update few-grammars.cjs.");
  return source.replace(GRAMMARS, () =>
    readFileSync(require.resolve("prismjs/components/prism-clike"), "utf8"),
  );
};
