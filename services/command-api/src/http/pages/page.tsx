import type { FastifyReply } from 'fastify';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { pageStyle } from './page-style';
import { policyHash } from './policy-hash';

const pageStyleHash = policyHash(pageStyle);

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
    `style-src ${pageStyleHash}${style ? ` ${policyHash(style)}` : ''}`,
    ...(script ? [`script-src ${policyHash(script)}`, "connect-src 'self'"] : []),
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
