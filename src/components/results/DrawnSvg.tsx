import { useBaseUrlUtils } from "@docusaurus/useBaseUrl";
import { useLayoutEffect, useMemo, useRef, type ReactNode } from "react";
import { fetchWithin } from "../waiting/fetch-within";

interface DrawnSvgProps {
  /** The markup, or what `plugin/svg-files.cjs` left in its place. */
  svg: string;
  /** The stylesheet shows one layout of a chart, and picks it by this. */
  width?: number;
}

const markupAt = new Map<string, string>();

/** A chart that was drawn while the site was built. It is fetched only if it did not come in the page's HTML. */
export function DrawnSvg(props: DrawnSvgProps): ReactNode {
  return <Filled key={props.svg} {...props} />;
}

function Filled({ svg, width }: DrawnSvgProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const { withBaseUrl } = useBaseUrlUtils();
  const url = svg.startsWith("<") ? undefined : withBaseUrl(svg);
  // React writes the markup again whenever this object is new.
  const html = useMemo(() => ({ __html: url ? "" : svg }), [url, svg]);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    if (url && host.current) fill(host.current, url, leaving.signal).catch(() => {});
    return () => leaving.abort();
  }, [url]);

  return <div ref={host} data-width={width} dangerouslySetInnerHTML={html} suppressHydrationWarning />;
}

/** If it fails, the chart's room stays empty until the reader points at it, which draws it afresh. */
async function fill(host: HTMLElement, url: string, signal: AbortSignal): Promise<void> {
  if (host.firstChild) return void markupAt.set(url, host.innerHTML);
  if (!markupAt.has(url)) {
    host.style.aspectRatio = url.split("#")[1] ?? "";
    const response = await fetchWithin(url, { signal });
    if (response.ok) markupAt.set(url, await response.text());
  }
  host.innerHTML = markupAt.get(url) ?? "";
}
