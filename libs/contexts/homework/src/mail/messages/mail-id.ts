import { mailKinds, type MailName } from '../../instances/instance-events.rules';

export type MailId = MailName & { instanceId: string };

const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const MESSAGE_ID = new RegExp(`^<?(${ID})\\.(${ID})\\.(\\d{1,9})\\.([a-z]+)(\\.guardian)?(?:@|$)`);

/** The Message-ID's part before the @. Replies and bounces quote it for ever, so the form must stay readable. */
export function mailId({ instanceId, personId, sequence, kind, reader }: MailId): string {
  return `${instanceId}.${personId}.${sequence}.${kind}${reader === 'guardian' ? '.guardian' : ''}`;
}

/** Undefined for a Message-ID that is not of a message to a student or a guardian. */
export function parseMailId(messageId: string): MailId | undefined {
  const [, instanceId, personId, sequence, word, guardian] =
    MESSAGE_ID.exec(messageId.trim().toLowerCase()) ?? [];
  const kind = mailKinds.find((known) => known === word);
  if (!instanceId || !personId || !kind) return undefined;
  return {
    instanceId,
    personId,
    sequence: Number(sequence),
    kind,
    reader: guardian ? 'guardian' : 'student',
  };
}
