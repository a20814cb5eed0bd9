import { Fragment, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { renderFeedback } from '../feedback';
import { renderMarkdown, type RenderOptions } from '../markdown';
import type { Letter, Section } from './letter';
import { questionAsHtml } from './letter-questions';
import { markdownStyles, styles, tintedStyles, type Tinted } from './letter-styles';
import { LOGO_LABEL } from './logo';

const outward = { target: '_blank', rel: 'noreferrer' };

export function toHtml(letter: Letter): string {
  const { subject, logo, greeting, lead, quote, card, action, sections, signOff, closing, footer } = letter;
  const tinted = tintedStyles(letter.color);
  const options = { forMail: true, media: letter.media, asTyped: letter.asTyped };
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{subject}</title>
        {card && <style>{markdownStyles(tinted)}</style>}
      </head>
      <body style={tinted.body}>
        <div style={styles.sheet}>
          {logo && (
            <div style={styles.logoPlate}>
              {/* Being lazy keeps React from adding a preload link for it. */}
              <img src={`cid:${logo}`} alt={LOGO_LABEL} height={48} loading="lazy" style={styles.logo} />
            </div>
          )}
          <p dir="auto">{withBreaks(greeting)}</p>
          <p>{lead}</p>
          {letter.changes?.map((section, index) => (
            <List key={index} {...section} tinted={tinted} />
          ))}
          {quote && (
            <p dir="auto" style={styles.quote}>
              {quote.heading && <strong style={styles.quoteHeading}>{quote.heading}</strong>}
              {quote.hasFormulas ? (
                <span dangerouslySetInnerHTML={{ __html: renderFeedback(quote.text, options) }} />
              ) : (
                withBreaks(quote.text)
              )}
            </p>
          )}
          {card && <Card {...card} tinted={tinted} options={options} />}
          {action && (
            <p>
              <a href={action.url} {...outward} style={tinted.button}>
                {action.label}
              </a>
            </p>
          )}
          {sections?.map((section, index) => (
            <List key={index} {...section} tinted={tinted} />
          ))}
          {letter.questions && <Questions {...letter.questions} options={options} />}
          {signOff && <p dir="auto">{withBreaks(signOff)}</p>}
          <p style={styles.closing}>{closing}</p>
          {footer && (
            <p style={styles.footer}>
              {footer.map(({ label, url }, index) => (
                <Fragment key={index}>
                  {index > 0 && ' · '}
                  <a href={url} {...outward} style={styles.footer}>
                    {label}
                  </a>
                </Fragment>
              ))}
            </p>
          )}
        </div>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}

function Card(props: NonNullable<Letter['card']> & { tinted: Tinted; options: RenderOptions }): ReactNode {
  const { title, subtitle, body, checklist, tinted, options } = props;
  return (
    <div style={styles.card}>
      <h1 dir="auto" style={styles.title}>
        {title}
      </h1>
      <p style={tinted.subtitle}>{subtitle}</p>
      <div className="md" dangerouslySetInnerHTML={{ __html: renderMarkdown(body, options) }} />
      {checklist.map((item, index) => (
        <p key={index} dir="auto" style={styles.item}>
          ☐ {item}
        </p>
      ))}
    </div>
  );
}

function Questions({
  list,
  ending,
  options,
}: NonNullable<Letter['questions']> & { options: RenderOptions }): ReactNode {
  const html = list.map((question) => questionAsHtml(question, options.media)).join('');
  return (
    <>
      {html && <div className="md" style={styles.card} dangerouslySetInnerHTML={{ __html: html }} />}
      <p>{ending}</p>
    </>
  );
}

function List({ heading, lines, tinted }: Section & { tinted: Tinted }): ReactNode {
  return (
    <>
      <h2 dir="auto" style={styles.heading}>
        {heading}
      </h2>
      <ul style={styles.list}>
        {lines.map(({ text, url }, index) => (
          <li key={index}>
            {url ? (
              <a href={url} {...outward} style={tinted.link}>
                {text}
              </a>
            ) : (
              text
            )}
          </li>
        ))}
      </ul>
    </>
  );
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
