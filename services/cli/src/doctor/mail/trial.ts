import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { ReplySettings, Settings } from '@chalkpost/config';
import { isSameAddress } from '@chalkpost/contract';
import { BOUNCE_BYTES, Inbox, readBounce, readHeading } from '@chalkpost/incoming-mail';
import type { Message } from '@chalkpost/mail';
import type { AccessTokens } from '@chalkpost/oauth';
import type { Checklist } from '../checklist';
import { explainSendFailure } from './advice';
import { mailerFor } from './logins';

const LONGEST_WAIT = 120_000;
const POLL_EVERY = 1_000;

interface Trial {
  settings: Settings;
  tokens: AccessTokens;
  to: string;
  list: Checklist;
}

/** Sends a real message. With an inbox it sends a second to a reply address, and waits until that is there. */
export async function sendTrial({ settings, tokens, to, list }: Trial, smtpUrl: string): Promise<void> {
  const { replies } = settings;
  const run = `doctor.${randomUUID()}`;
  const send = (message: Message): Promise<void> =>
    mailerFor(settings, smtpUrl, tokens).sendAtOnce(message).catch(explainSendFailure(smtpUrl));
  const sendToOperator = (): Promise<boolean> =>
    list.check('Test message', async () => {
      await send(
        testMessage(`${run}.1`, to, 'Chalkpost can send mail, and it reaches this address.', settings),
      );
      return `accepted for ${to}. See that it is there, and not among the spam`;
    });
  if (!replies) return void (await sendToOperator());

  const inbox = new Inbox(replies.imapUrl, undefined, tokens);
  try {
    await inbox.open();
    const before = (await inbox.uidsAfter(0)).at(-1) ?? 0;
    if (!(await sendToOperator())) return;
    await list.check('Reply address', async () => {
      const address = trialAddress(replies);
      await send(
        testMessage(
          `${run}.2`,
          address,
          'Replies from students reach this inbox. You can delete this message.',
          settings,
        ),
      );
      list.wait(`for it to reach ${inbox.folder}, for at most ${LONGEST_WAIT / 60_000} minutes`);
      await awaitArrival(inbox, before, run, address);
      return `mail to ${replies.address.replace('@', '+…@')} arrives in ${inbox.folder}`;
    });
  } finally {
    inbox.close();
  }
}

/** As long as a student's reply address, since some servers truncate or refuse a long one. */
function trialAddress({ address }: ReplySettings): string {
  return address.replace('@', `+doctor${randomBytes(18).toString('hex')}@`);
}

function testMessage(id: string, address: string, lead: string, { publicUrl }: Settings): Message {
  const closing = `"chalkpost doctor --send" sent this, for ${publicUrl}.`;
  return {
    id,
    senderName: 'Chalkpost',
    to: { name: '', address },
    letter: { subject: 'A test from Chalkpost', greeting: 'Hello,', lead, closing },
  };
}

async function awaitArrival(inbox: Inbox, before: number, run: string, address: string): Promise<void> {
  for (let last = before, waited = 0; waited < LONGEST_WAIT; waited += POLL_EVERY) {
    const uids = await inbox.uidsAfter(last);
    last = uids.at(-1) ?? last;
    let hasArrived = false;
    for (const arrival of uids.length > 0 ? await inbox.arrivals(uids) : []) {
      if (typeof arrival === 'number') continue;
      const { nature, recipients } = await readHeading(arrival.headers);
      const source = nature === 'report' && (await inbox.source(arrival.uid, BOUNCE_BYTES));
      const bounce = source && (await readBounce(source));
      if (bounce && bounce.messageId.startsWith(run))
        throw new Error(
          `The ${bounce.messageId.startsWith(`${run}.1`) ? 'test message' : `message to ${address}`} bounced: ${bounce.diagnostic}`,
        );
      hasArrived ||= recipients.some((recipient) => isSameAddress(recipient, address));
    }
    if (hasArrived) return;
    await setTimeout(POLL_EVERY);
  }
  throw new Error(
    `Nothing has come for ${address}. The server must deliver addresses with a + to this folder, and no filter may move them. Look among the spam too.`,
  );
}
