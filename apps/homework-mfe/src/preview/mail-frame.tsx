import type { MailPreview } from '@chalkpost/api-client';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './mail-preview.module.css';

// The links of a preview lead nowhere, so following one would only replace it with an error.
const deadLinks = '<style>a { pointer-events: none }</style>';

export function MailFrame({ mail: { from, to, subject, html } }: { mail: MailPreview }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => show(frame.current, html), [html]);

  return (
    <div className={styles.mail}>
      <dl className={styles.headers}>
        <dt>From</dt>
        <dd>{from}</dd>
        <dt>To</dt>
        <dd>{to}</dd>
        <dt>Subject</dt>
        <dd>{subject}</dd>
      </dl>
      <iframe
        ref={frame}
        title="The email"
        src="/preview-frame"
        sandbox="allow-scripts"
        className={styles.body}
        onLoad={({ currentTarget }) => show(currentTarget, html)}
      />
    </div>
  );
}

function show(frame: HTMLIFrameElement | null, html: string) {
  // A sandboxed frame has no origin that could be named.
  frame?.contentWindow?.postMessage(html + deadLinks, '*');
}
