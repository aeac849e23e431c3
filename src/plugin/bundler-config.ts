import type { Plugin } from "@docusaurus/types";

type BundlerConfig = ReturnType<NonNullable<Plugin["configureWebpack"]>>;

/** Only a browser ever loads these, so the bundle that renders the HTML need not compile them. */
const server: BundlerConfig = { externals: [/^(monaco-editor|vega)/] };

/** Docusaurus gathers all CSS into one file that every page waits for. Monaco's can come with Monaco. */
const browser: BundlerConfig = {
  optimization: { splitChunks: { cacheGroups: { styles: { test: /^(?!.*monaco-editor)/ } } } },
};

export function bundlerConfig(isServer: boolean): BundlerConfig {
  return {
    module: { rules: [{ test: /\.(java|scala|cs)$/, type: "asset/source" }] },
    ...(isServer ? server : browser),
  };
}
