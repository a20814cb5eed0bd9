import { Fragment, type CSSProperties, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Letter } from './letter';

/** Inline, since many mail programs drop style sheets. */
const styles = {
  body: { margin: 0, padding: '24px 12px', background: '#faf8f3', color: '#1d1f1c' },
  sheet: {
    maxWidth: 560,
    margin: '0 auto',
    font: '16px/1.55 -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif',
    overflowWrap: 'anywhere',
  },
  card: {
    margin: '20px 0',
    padding: '20px 24px',
    background: '#ffffff',
    border: '1px solid #e4dfd3',
    borderRadius: 12,
  },
  title: { margin: 0, fontSize: 21, lineHeight: 1.3 },
  due: { margin: '4px 0 16px', color: '#23604a', fontSize: 14, fontWeight: 600 },
  instructions: { margin: 0, whiteSpace: 'pre-wrap' },
  button: {
    display: 'inline-block',
    padding: '12px 24px',
    background: '#23604a',
    borderRadius: 8,
    color: '#ffffff',
    fontWeight: 600,
    textDecoration: 'none',
  },
  closing: { marginTop: 24, color: '#5d6159', fontSize: 14 },
} satisfies Record<string, CSSProperties>;

export function toHtml({ subject, greeting, lead, homework, action, closing }: Letter): string {
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{subject}</title>
      </head>
      <body style={styles.body}>
        <div style={styles.sheet}>
          <p>{greeting}</p>
          <p>{lead}</p>
          {homework && (
            <div style={styles.card}>
              <h1 dir="auto" style={styles.title}>
                {homework.title}
              </h1>
              <p style={styles.due}>{homework.due}</p>
              <p dir="auto" style={styles.instructions}>
                {withBreaks(homework.instructions)}
              </p>
            </div>
          )}
          {action && (
            <p>
              <a href={action.url} target="_blank" rel="noreferrer" style={styles.button}>
                {action.label}
              </a>
            </p>
          )}
          <p style={styles.closing}>{closing}</p>
        </div>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}

/** Outlook ignores `white-space`. */
function withBreaks(text: string): ReactNode {
  return text.split(/\r\n?|\n/).map((line, index) => (
    <Fragment key={index}>
      {index > 0 && <br />}
      {line}
    </Fragment>
  ));
}
