import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { pageStyle } from './page-style';

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

const pageStyleHash = hashOf(pageStyle);

const policy = [
  "default-src 'none'",
  "img-src 'self' data:",
  "media-src 'self'",
  "frame-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** A page that is rendered here and can run no script but `script`. Its address may be a secret, so it sends no referrer. */
export async function sendPage(
  reply: FastifyReply,
  title: string,
  content: ReactNode,
  { script, style }: { script?: string; style?: string } = {},
): Promise<void> {
  const allowed = [
    policy,
    `style-src ${pageStyleHash}${style ? ` ${hashOf(style)}` : ''}`,
    ...(script ? [`script-src ${hashOf(script)}`, "connect-src 'self'"] : []),
  ];
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: pageStyle }} />
        {style && <style dangerouslySetInnerHTML={{ __html: style }} />}
      </head>
      <body>
        <main>{content}</main>
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  );
  await reply
    .headers({
      'content-security-policy': allowed.join('; '),
      'referrer-policy': 'no-referrer',
      'x-robots-tag': 'noindex',
    })
    .type('text/html; charset=utf-8')
    .send(`<!doctype html>${renderToStaticMarkup(page)}`);
}

export function sendNotice(reply: FastifyReply, title: string, explanation: string): Promise<void> {
  return sendPage(
    reply,
    title,
    <section className="card">
      <h1>{title}</h1>
      <p>{explanation}</p>
    </section>,
  );
}
