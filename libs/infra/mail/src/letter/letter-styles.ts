import type { CSSProperties } from 'react';
import { readableOn, textOn } from './colors';

const PAPER = '#faf8f3';
const GREEN = '#23604a';

/** Inline, since many mail clients drop style sheets. */
export const styles = {
  body: { margin: 0, padding: '24px 12px', background: PAPER, color: '#1d1f1c' },
  sheet: {
    maxWidth: 560,
    margin: '0 auto',
    font: '16px/1.55 -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif',
    overflowWrap: 'anywhere',
  },
  card: {
    margin: '20px 0',
    padding: '20px 24px 8px',
    background: '#ffffff',
    border: '1px solid #e4dfd3',
    borderRadius: 12,
  },
  title: { margin: 0, fontSize: 21, lineHeight: 1.3 },
  subtitle: { margin: '4px 0 16px', fontSize: 14, fontWeight: 600 },
  item: { margin: '0 0 12px' },
  quote: {
    margin: '20px 0',
    padding: '16px 20px',
    background: '#e3f1e9',
    borderRadius: 12,
    whiteSpace: 'pre-wrap',
  },
  quoteHeading: { display: 'block' },
  button: {
    display: 'inline-block',
    padding: '12px 24px',
    borderRadius: 8,
    fontWeight: 600,
    textDecoration: 'none',
  },
  heading: { margin: '24px 0 4px', fontSize: 16 },
  list: { margin: 0, paddingLeft: 20 },
  logo: { display: 'block', height: 48, maxWidth: '100%', objectFit: 'contain' },
  // Most logos are drawn for white, and some mail clients darken the page.
  logoPlate: { display: 'inline-block', padding: 8, background: '#ffffff', borderRadius: 8 },
  closing: { marginTop: 24, color: '#5d6159', fontSize: 14 },
  footer: { color: '#5d6159', fontSize: 13 },
} satisfies Record<string, CSSProperties>;

export type Tinted = Record<'body' | 'subtitle' | 'button' | 'link', CSSProperties>;

/** The button and the top edge take the colour as it is. Text and outlines take the nearest shade that can be read. */
export function tintedStyles(own?: string): Tinted {
  const fill = own ?? GREEN;
  const color = readableOn(PAPER, fill);
  return {
    body: { ...styles.body, borderTop: own && `8px solid ${own}` },
    subtitle: { ...styles.subtitle, color },
    button: { ...styles.button, background: fill, border: `1px solid ${color}`, color: textOn(fill) },
    link: { color },
  };
}

/** For what Markdown makes. It reads well enough where this is dropped. */
export function markdownStyles({ link }: Tinted): string {
  return [
    '.md h2,.md h3,.md h4{margin:16px 0 8px;font-size:17px}',
    '.md p,.md ul,.md ol,.md pre,.md .scrolls{margin:0 0 12px}',
    `.md a{color:${link.color}}`,
    '.md pre{padding:12px;background:#faf8f3;border-radius:8px;white-space:pre-wrap;unicode-bidi:plaintext}',
    '.md li[dir]{margin-inline-start:24px}',
    '.md blockquote{margin:0 0 12px;padding-left:16px;border-left:3px solid #e4dfd3}',
    '.md blockquote[dir=rtl]{padding:0 16px 0 0;border-left:0;border-right:3px solid #e4dfd3}',
    '.md .scrolls{overflow-x:auto;overflow-wrap:normal}',
    '.md table{border-collapse:collapse}',
    '.md th,.md td{padding:4px 12px;border:1px solid #e4dfd3}',
  ].join('');
}
