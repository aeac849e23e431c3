import { Command } from "commander";
import { joinLinkIn } from "../../../../src/core/join-link";
import { dataOption } from "../../input/server-options";
import { parseOrigin } from "../../usage";
import type { ReportOptions } from "./submissions";

export function reportCommand(): Command {
  return new Command("report")
    .description("print one CSV row for each link that was handed in")
    .argument("<link...>", "a link of either kind, or the id of a short one")
    .option(
      "--server <url>",
      "read short links from your server, and not from --data",
      (text) => joinLinkIn(text)?.origin ?? parseOrigin(text),
    )
    .addOption(dataOption())
    .action(async (links: string[], options: ReportOptions) => {
      // Loaded on demand, so that the other commands do not pay for an HTTP client.
      const { printReport } = await import("./submissions");
      await printReport(links, options);
    });
}
