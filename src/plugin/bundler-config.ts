import path from "node:path";
import type { Plugin } from "@docusaurus/types";

type BundlerConfig = ReturnType<NonNullable<Plugin["configureWebpack"]>>;

/** Only a browser ever loads these, so the bundle that renders the HTML need not compile them. */
const server: BundlerConfig = { externals: [/^(monaco-editor|vega)/] };

const browser: BundlerConfig = {
  resolve: { alias: { "@stdlib/assert-has-generator-support": path.join(__dirname, "has-generators.cjs") } },
  // Docusaurus gathers all CSS into one file that every page waits for. Monaco's can come with Monaco.
  optimization: { splitChunks: { cacheGroups: { styles: { test: /^(?!.*monaco-editor)/ } } } },
};

export function bundlerConfig(isServer: boolean): BundlerConfig {
  return {
    module: { rules: [{ test: /\.(java|scala|cs)$/, type: "asset/source" }] },
    ...(isServer ? server : browser),
  };
}
