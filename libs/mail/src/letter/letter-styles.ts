import type { CSSProperties } from 'react';

/** Inline, since many mail programs drop style sheets. */
export const styles = {
  body: { margin: 0, padding: '24px 12px', background: '#faf8f3', color: '#1d1f1c' },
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
  due: { margin: '4px 0 16px', color: '#23604a', fontSize: 14, fontWeight: 600 },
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
    background: '#23604a',
    borderRadius: 8,
    color: '#ffffff',
    fontWeight: 600,
    textDecoration: 'none',
  },
  heading: { margin: '24px 0 4px', fontSize: 16 },
  list: { margin: 0, paddingLeft: 20 },
  link: { color: '#23604a' },
  closing: { marginTop: 24, color: '#5d6159', fontSize: 14 },
  footer: { color: '#5d6159', fontSize: 13 },
} satisfies Record<string, CSSProperties>;

/** For what Markdown makes. It reads well enough where this is dropped. */
export const instructionStyles = [
  '.md h2,.md h3,.md h4{margin:16px 0 8px;font-size:17px}',
  '.md p,.md ul,.md ol,.md pre,.md table{margin:0 0 12px}',
  '.md a{color:#23604a}',
  '.md pre{padding:12px;background:#faf8f3;border-radius:8px;white-space:pre-wrap}',
  '.md blockquote{margin:0 0 12px;padding-left:16px;border-left:3px solid #e4dfd3}',
  '.md table{border-collapse:collapse}',
  '.md th,.md td{padding:4px 12px;border:1px solid #e4dfd3}',
].join('');
