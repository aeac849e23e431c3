import type { Layout, ProjectPlan } from "../../../../src/core/export/project/project";
import { benchmarkDotNetProject } from "./benchmarkdotnet.mjs";
import { plainProject } from "./plain.mjs";

export default function csharpProject(plan: ProjectPlan): Layout {
  return plan.kind === "benchmarkdotnet" ? benchmarkDotNetProject(plan) : plainProject(plan);
}
