// The plugin has the bundler import source files as text.
declare module "*.java" {
  const source: string;
  export default source;
}

declare module "*.scala" {
  const source: string;
  export default source;
}

declare module "*.cs" {
  const source: string;
  export default source;
}
