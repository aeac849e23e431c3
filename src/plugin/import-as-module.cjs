const { pathToFileURL } = require("node:url");
const { build } = require("esbuild");

/**
 * Docusaurus's loader turns every import in a plugin into a `require()` of its own, which breaks zod and
 * cannot load Vega. Node itself loads this file, so the `import()` below stays real.
 *
 * @param {string} entry A TypeScript module.
 * @param {string} outfile Where its bundle goes: a `.mjs` file from which `node_modules` can be found.
 * @returns {Promise<unknown>}
 */
module.exports = async function importAsModule(entry, outfile) {
  await build({ entryPoints: [entry], outfile, bundle: true, format: "esm", packages: "external" });
  return import(pathToFileURL(outfile).href);
};
