import { createRequire } from "node:module";
import path from "node:path";

const imported = new Map<string, Promise<unknown>>();

/** Loads a module, named from this folder, that needs zod or Vega, which a Docusaurus plugin cannot simply import. */
export function importAtBuildTime<Module>(name: string): Promise<Module> {
  if (!imported.has(name)) {
    const importAsModule = createRequire(__filename)("./import-as-module.cjs");
    imported.set(name, importAsModule(path.join(__dirname, `${name}.ts`)));
  }
  return imported.get(name) as Promise<Module>;
}
