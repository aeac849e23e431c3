const { extname } = require("node:path");
const { transform } = require("esbuild");

/**
 * Turns our TypeScript and our nested CSS into what any site's bundler and minifier can take.
 *
 * @this {import("webpack").LoaderContext<object>}
 * @param {string} source
 */
module.exports = async function sourceLoader(source) {
  const { code } = await transform(source, {
    loader: /** @type {import("esbuild").Loader} */ (extname(this.resourcePath).replace(/^\.m?/, "")),
    sourcefile: this.resourcePath,
    jsx: "automatic",
    target: "es2022",
    supported: { nesting: false },
  });
  return code;
};
