import Layout from "@theme/Layout";
import type { ReactNode } from "react";
import { Playground } from "../../components/playground/Playground";
import { languageFacts, languages } from "../../core/languages";

const anyLanguage = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
  languages.map((id) => languageFacts[id].label),
);

export default function PlaygroundPage(): ReactNode {
  return (
    <Layout title="Playground" description={`Write a benchmark in ${anyLanguage}, and watch it run.`}>
      <Playground />
    </Layout>
  );
}
