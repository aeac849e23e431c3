import { NO_SANDBOX, parseAddress } from "../components/sandbox/connection";

export type PluginOptions = {
  /** Where code runs until the reader says otherwise: an address, or `none`. By default, the site's own origin. */
  sandboxUrl?: string;
  /** Where Benchbook's manual is. Without it, pages do not link to one. */
  manualUrl?: string;
  /** Fails a build, though not the development server, where a recording is missing or stale. */
  requireRecordings?: boolean;
};

/** What every page knows of the plugin's options. */
export type SiteSettings = Pick<PluginOptions, "sandboxUrl" | "manualUrl">;

export function settingsOf(options: PluginOptions & { id?: string }): SiteSettings {
  // Docusaurus adds the id itself.
  const { id, sandboxUrl, manualUrl, requireRecordings, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown)
    throw new Error(
      `Benchbook has no option "${unknown}". It has sandboxUrl, manualUrl and requireRecordings.`,
    );
  return { sandboxUrl: checkedSandboxUrl(sandboxUrl), manualUrl: manualUrl?.replace(/\/$/, "") };
}

function checkedSandboxUrl(given: string | undefined): string | undefined {
  if (!given || given === NO_SANDBOX) return given || undefined;
  const parsed = parseAddress(given);
  if ("problem" in parsed)
    throw new Error(`The sandbox's address "${given}" is not valid. ${parsed.problem}`);
  return parsed.address;
}
