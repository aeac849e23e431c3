import Head from "@docusaurus/Head";
import code from "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2";
import ui from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2";
import text from "@fontsource-variable/source-serif-4/files/source-serif-4-latin-opsz-normal.woff2";
import italic from "@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-italic.woff2";
import type { ReactNode } from "react";
import { useLoaded } from "../components/waiting/use-loaded";

/** Only for a page that came from the saved book, and is not embedded in another. */
const loadOffer = async () =>
  navigator.serviceWorker?.controller && window.top === window ? import("../site/NewEdition") : undefined;

/** Has the fonts of src/css/fonts.css ready for the first paint, and offers a saved book's new edition. */
export default function Root({ children }: { children: ReactNode }): ReactNode {
  const offer = useLoaded(loadOffer).value;
  return (
    <>
      {children}
      {offer && <offer.NewEdition />}
      {/* Last: the first Head to hydrate removes every tag that it does not know, until the others catch up. */}
      <Head>
        {[text, ui, code, italic].map((font) => (
          <link key={font} rel="preload" href={font} as="font" type="font/woff2" crossOrigin="anonymous" />
        ))}
      </Head>
    </>
  );
}
