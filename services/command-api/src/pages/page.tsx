import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { pageStyle } from './page-style';

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

const policy = [
  "default-src 'none'",
  `style-src ${hashOf(pageStyle)}`,
  'img-src data:',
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
  script?: string,
): Promise<void> {
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: pageStyle }} />
      </head>
      <body>
        <main>{content}</main>
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  );
  await reply
    .headers({
      'content-security-policy': script
        ? `${policy}; script-src ${hashOf(script)}; connect-src 'self'`
        : policy,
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
