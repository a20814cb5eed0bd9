import { formatWallTime, wallTime } from '@chalkpost/contract';
import type { Address, Email } from 'postal-mime';
import type { ReactNode } from 'react';

export interface Kept {
  name: string;
  email: Email;
}

export function MailboxPage({ messages, older }: { messages: Kept[]; older?: string }): ReactNode {
  return (
    <>
      <p className="soft">
        <a href="/">Back to Chalkpost</a>
      </p>
      <h1>Local mailbox</h1>
      <p className="note">Mail is not being sent. It is kept here until SMTP_URL is set.</p>
      {messages.length === 0 ? (
        <p className="card">No mail yet. Reload this page once something has been sent.</p>
      ) : (
        <ul className="card messages">
          {messages.map(({ name, email }) => (
            <li key={name}>
              <a href={`/mailbox/${name}`}>
                <strong dir="auto">{email.subject}</strong>
                <span className="soft">
                  To {describe(email.to?.[0])} · {sentAt(email)}
                </span>
              </a>
            </li>
          ))}
        </ul>
      )}
      {older && (
        <p>
          <a href={`/mailbox?before=${older}`}>Older mail</a>
        </p>
      )}
    </>
  );
}

export function MessagePage({ name, email }: Kept): ReactNode {
  return (
    <>
      <p className="soft">
        <a href="/mailbox">All mail</a>
      </p>
      <h1 dir="auto">{email.subject}</h1>
      <p className="soft">
        From {describe(email.from)}
        <br />
        To {describe(email.to?.[0])} · {sentAt(email)} · <a href={`/mailbox/${name}/source`}>Download</a>
      </p>
      <iframe
        title="Message"
        src={`/mailbox/${name}/html`}
        sandbox="allow-popups allow-popups-to-escape-sandbox"
      />
      <details className="card">
        <summary>Text part</summary>
        <p className="written" dir="auto">
          {email.text}
        </p>
      </details>
    </>
  );
}

function describe(party?: Address): string {
  return party?.name ? `${party.name} <${party.address}>` : (party?.address ?? '');
}

/** In this machine's zone, which is the reader's too. */
function sentAt({ date }: Email): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return date ? formatWallTime(wallTime(Date.parse(date), timeZone)) : '';
}
