import type { FastifyReply } from 'fastify';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { formulaStyle } from './formula-style';
import { pageStyle } from './page-style';
import { policyHash } from './policy-hash';
import { sendCompressed } from './send-compressed';

const pageStyleHash = policyHash(pageStyle);
const formulaStyleHash = policyHash(formulaStyle);

const policy = [
  "default-src 'none'",
  "img-src 'self' data:",
  "media-src 'self' blob:",
  "frame-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

export interface PageScript {
  source: string;
  /** Where it is served. Without this, it is sent inside the page. */
  path?: string;
  /** The sources of the scripts that it may load. */
  loads: string[];
}

interface PageOptions {
  script?: PageScript;
  style?: string;
  /** No cookie opens the page, so it is safe to compress. */
  compressible?: boolean;
}

/** A smaller page arrives within the first round trips anyway. */
const COMPRESSED_FROM = 20_000;

/** A page that is rendered here and can run no script but `script`. Its address may be a secret, so it sends no referrer. */
export async function sendPage(
  reply: FastifyReply,
  title: string,
  content: ReactNode,
  { script, style, compressible }: PageOptions = {},
): Promise<void> {
  const main = renderToStaticMarkup(content);
  const hasFormula = main.includes('<math');
  const styleHashes = [pageStyleHash, hasFormula && formulaStyleHash, style && policyHash(style)];
  const allowed = [
    policy,
    `style-src ${styleHashes.filter(Boolean).join(' ')}`,
    ...(hasFormula ? ["font-src 'self'"] : []),
    ...(script
      ? [`script-src ${[script.source, ...script.loads].map(policyHash).join(' ')}`, "connect-src 'self'"]
      : []),
  ];
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: pageStyle }} />
        {hasFormula && <style dangerouslySetInnerHTML={{ __html: formulaStyle }} />}
        {style && <style dangerouslySetInnerHTML={{ __html: style }} />}
      </head>
      <body>
        <main dangerouslySetInnerHTML={{ __html: main }} />
        {script && <Script {...script} />}
      </body>
    </html>
  );
  reply
    .headers({
      'content-security-policy': allowed.join('; '),
      'referrer-policy': 'no-referrer',
      'x-robots-tag': 'noindex',
    })
    .type('text/html; charset=utf-8');
  const html = `<!doctype html>${renderToStaticMarkup(page)}`;
  const isLarge = Buffer.byteLength(html) >= COMPRESSED_FROM;
  await (compressible && isLarge ? sendCompressed(reply, html) : reply.send(html));
}

function Script({ source, path }: PageScript): ReactNode {
  if (!path) return <script dangerouslySetInnerHTML={{ __html: source }} />;
  return <script src={path} integrity={policyHash(source).slice(1, -1)} />;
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
