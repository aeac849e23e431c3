import { Command } from "commander";
import { isCompiler, languageFacts, languages } from "../../../src/core/languages";
import type { Finding } from "../../setup/examine";

export function doctorCommand(): Command {
  return new Command("doctor")
    .description("say what is missing, and what to do about it")
    .action(async () => {
      const { examine } = await import("../../setup/examine");
      const findings = await examine();
      for (const finding of findings) console.log(formatFinding(finding));

      const works = findings.every(({ state }) => state !== "problem");
      const usual = languages.filter((id) => !isCompiler(id)).map((id) => languageFacts[id].label);
      console.log(`\n${works ? "" : "Mend each problem above, so that "}${usual.join(" and ")} can run.`);
      if (!works) process.exitCode = 1;
    });
}

function formatFinding({ state, subject, detail }: Finding): string {
  const lead = state.padEnd(9) + subject.padEnd(11);
  return lead + detail.replaceAll("\n", `\n${" ".repeat(lead.length)}`);
}
