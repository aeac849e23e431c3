import type { Page } from "playwright-core";

/** What axe finds serious or critical in the page as it stands. The static host serves axe, so it is compiled once. */
export async function seriousViolations(page: Page): Promise<string[]> {
  await page.addScriptTag({ url: "/axe/axe.min.js" });
  return page.evaluate(async () => {
    // A chart's thousands of marks are one image to a screen reader. Even excluded, axe would walk through them.
    const charts = [...document.querySelectorAll("[role=img] svg")].map((svg) => [svg, [...svg.childNodes]]);
    for (const [svg] of charts) svg.replaceChildren();

    // A listing has hundreds of tokens in a few colours, and one of each colour shows its contrast.
    const repeated = [];
    for (const listing of document.querySelectorAll("pre")) {
      const colours = new Set();
      for (const token of listing.querySelectorAll("span[style]:not(:has(*))")) {
        if (colours.has(token.style.cssText)) repeated.push(token);
        // Axe does not judge punctuation or a single letter.
        else if (/\w\w/.test(token.textContent)) colours.add(token.style.cssText);
      }
    }
    for (const token of repeated) token.style.visibility = "hidden";

    const { violations } = await axe.run(
      { exclude: "[role=img] svg" },
      { resultTypes: ["violations"], preload: false },
    );
    for (const token of repeated) token.style.visibility = "";
    for (const [svg, marks] of charts) svg.replaceChildren(...marks);
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`),
      );
  });
}
