import { setTimeout } from 'node:timers/promises';
import type { LocalMailbox } from '@chalkpost/mail';
import PostalMime, { type Email } from 'postal-mime';

const POLLS = 1_500;

/** Sign-in mail is sent after its request has been answered, so this may have to wait. */
export async function newestMailTo(mailbox: LocalMailbox, address: string): Promise<Email> {
  for (let poll = 0; poll < POLLS; poll++, await setTimeout(20)) {
    for (const name of await mailbox.list()) {
      const mail = await PostalMime.parse((await mailbox.read(name)) ?? '');
      if (mail.to?.[0]?.address === address) return mail;
    }
  }
  throw new Error(`The local mailbox has no mail for ${address}`);
}

export function firstLink(text = ''): string {
  const [link] = /http[^\s>]+/.exec(text) ?? [];
  if (!link) throw new Error('A mail lacks the link that the demo needs');
  return link;
}
