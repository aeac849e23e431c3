import type { ReactNode } from "react";
import { glyphWords } from "../../charts/words";
import type { Glyph, LegendEntry, Look } from "../../core/panel-caption";
import styles from "./chart.module.css";

const dot = <circle cx="12" cy="6" r="3" fill="currentColor" />;
const whisker = (
  <path d="M12 0v12M10 6a2 2 0 1 0 4 0a2 2 0 1 0-4 0" stroke="currentColor" fill="currentColor" />
);

const pictures: Record<Glyph, ReactNode> = {
  sample: dot,
  disturbed: <circle cx="12" cy="6" r="2.5" stroke="var(--bb-ink-soft)" strokeWidth="1" opacity="0.7" />,
  reported: dot,
  interval: <path d="M3 6h18M12 0v12" stroke="var(--bb-ink)" />,
  "point-interval": whisker,
  "ratio-interval": whisker,
  parity: <path d="M3 6h18" stroke="var(--bb-ink)" strokeWidth="1.25" />,
  warmup: <circle cx="12" cy="6" r="3" stroke="currentColor" />,
  "warmup-band": <path d="M4 0h16v12H4z" fill="var(--bb-ink)" opacity="0.12" />,
  previous: <path d="M3 6h18" stroke="currentColor" strokeDasharray="2 2" />,
  "previous-mean": <path d="M12 0v12" stroke="currentColor" strokeWidth="2" strokeDasharray="2 2" />,
  "off-scale": <path d="M12 2l4.5 8h-9z" fill="currentColor" />,
  failed: <path d="M8 2l8 8M16 2l-8 8" stroke="var(--bb-danger)" strokeWidth="2.5" />,
};

const shapes: Record<Look["shape"], ReactNode> = {
  circle: <circle cx="12" cy="6" r="3.5" />,
  square: <path d="M8.5 2.5h7v7h-7z" />,
  diamond: <path d="M12 1.5l4.5 4.5l-4.5 4.5l-4.5-4.5z" />,
  cross: <path d="M10.5 2h3v2.5H16v3h-2.5V10h-3V7.5H8v-3h2.5z" />,
};

function Entry({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <svg viewBox="0 0 24 12" width="24" height="12" fill="none" strokeWidth="1.5" aria-hidden="true">
        {children}
      </svg>
      <span>{text}</span>
    </li>
  );
}

/** Says what each kind of mark means. */
export function Key({ glyphs }: { glyphs: Glyph[] }): ReactNode {
  return (
    <ul className={styles.key} aria-label="Key">
      {glyphs.map((glyph) => (
        <Entry key={glyph} text={glyphWords[glyph].meaning}>
          {pictures[glyph]}
        </Entry>
      ))}
    </ul>
  );
}

/** Names each line. It is HTML so that long names wrap. */
export function Legend({ entries }: { entries: LegendEntry[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <ul className={styles.legend} aria-label="Lines">
      {entries.map(({ label, look }, index) => (
        <Entry key={index} text={label}>
          <path d="M0 6h24" stroke={look.colour} strokeWidth="2" strokeDasharray={look.dash.join(" ")} />
          <g fill={look.colour}>{shapes[look.shape]}</g>
        </Entry>
      ))}
    </ul>
  );
}
