/** All that projects are made of, bundled. The engine's source is only text here: none of it runs in the site. */
import type { Exporter, Files, ProjectTemplates } from "../../core/export/project/project";

const filesIn = (folder: BundledFolder<string>): Files =>
  Object.fromEntries(folder.keys().map((path) => [path.slice("./".length), folder(path)]));

const exporters = import.meta.webpackContext<{ default: Exporter }>("../../../sandbox-server/languages", {
  regExp: /^\.\/\w+\/export\/index\.mts$/,
});

export const templates: ProjectTemplates = {
  shared: filesIn(import.meta.webpackContext("../../core/export/templates", { regExp: /^\.\/.*\.\w+$/ })),
  languages: filesIn(
    import.meta.webpackContext("../../../sandbox-server/languages", {
      regExp: /^\.\/\w+\/(imports\.txt|export\/templates\/.*\.\w+)$/,
    }),
  ),
  engine: filesIn(
    import.meta.webpackContext("../../../sandbox-server/runtimes/dotnet/engine", { regExp: /^\.\/.*\.cs$/ }),
  ),
  exporters: Object.fromEntries(
    exporters.keys().map((path) => [path.split("/")[1], exporters(path).default]),
  ),
};
