const { existsSync } = require("node:fs");
const path = require("node:path");
const importAsModule = require("./import-as-module.cjs");

/** @type {Promise<typeof import("./build-time-exports")>} */
const imported = importAsModule(path.join(__dirname, "build-time-exports.ts"));

/**
 * Turns a page into the data, or the listings, of one of its blocks. The bundler runs it again whenever
 * the page or the recording changes.
 *
 * @this {import("webpack").LoaderContext<{ id: string, part: "data" | "listings", siteDir: string }>}
 * @param {string} page
 */
module.exports = async function blockLoader(page) {
  const { runBlocksIn, loadData, RECORDING_FILE } = await imported;
  const { id, part, siteDir } = this.getOptions();
  const block = runBlocksIn(page, this.resourcePath, siteDir).find(({ example }) => example.id === id);
  if (!block)
    throw new Error(
      `The file holds no block with the id "${id}". A block marked \`run\` must be written in it as it is.`,
    );

  const recording = path.join(block.folder, RECORDING_FILE);
  if (existsSync(recording)) this.addDependency(recording);
  else this.addMissingDependency(recording);
  return `module.exports = JSON.parse(${JSON.stringify(JSON.stringify((await loadData(block))[part]))});`;
};
