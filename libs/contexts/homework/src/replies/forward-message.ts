import { senderName, type OpenAccount } from '@chalkpost/accounts';
import { describeSize, formatZonedTime, isSameAddress } from '@chalkpost/contract';
import type { Message, Section } from '@chalkpost/mail';
import type { PersonDetails } from '@chalkpost/roster';
import type { ReplyText } from '../instances/instance-events.rules';
import { recipientOf, sentContentOf, termsOf, type Instance } from '../instances/instance.rules';
import type { Loaded } from '../mail/attachments';
import type { HandIn } from '../recipients/recipient.rules';

interface Forward {
  instance: Instance;
  personId: string;
  reply: ReplyText & { id: string; receivedAt: number; failedDmarc?: boolean };
  /** Missing if they have been deleted since. */
  student?: PersonDetails;
  teacher: OpenAccount;
  attached: Loaded[];
  publicUrl: string;
}

const MAY_BE_FORGED = 'It failed the mail server’s check of its sender (DMARC), so it may be forged.';
const ADDRESS = /^[^\s\p{Cc}@<>,;"]+@[^\s\p{Cc}@<>,;"]+$/u;

/**
 * The teacher's address may lead to the same inbox that Chalkpost reads. This message cannot loop: it is
 * marked as automatic, is addressed to no token, and refers to none of Chalkpost's Message-IDs.
 */
export function forwardMessage(forward: Forward): Message {
  const { instance, personId, reply, student, teacher, attached, publicUrl } = forward;
  const name = student?.fullName ?? 'a former student';
  const { title } = sentContentOf(instance);
  const handIn = handInBy(reply.id, recipientOf(instance, personId).handIn);
  const hasOwnAddress = isSameAddress(reply.from, student?.email);
  const isOwn = hasOwnAddress && !reply.failedDmarc;
  const canAnswer = ADDRESS.test(reply.from);
  const when = formatZonedTime(reply.receivedAt, termsOf(instance).timeZone);
  const other = hasOwnAddress
    ? `Someone who gave the address of ${name}`
    : `${reply.from || 'Someone'}, which is not the address of ${name},`;
  const who = isOwn ? name : other;
  const outcome = handIn
    ? `It counts as ${handIn.late ? 'a late' : 'the'} hand-in.`
    : 'It does not count as a hand-in.';

  return {
    id: `${reply.id}.forward`,
    senderName: isOwn ? `${name} via Chalkpost` : 'Chalkpost',
    to: { name: senderName(teacher), address: teacher.email },
    replyTo: canAnswer ? { name: isOwn ? name : '', address: reply.from } : undefined,
    attachments: attached,
    letter: {
      subject: `${handIn ? 'Handed in by' : isOwn ? 'Reply from' : 'Reply about'} ${name}: ${title}`,
      greeting: `Hi ${senderName(teacher)},`,
      lead: `${who} replied to “${title}” on ${when}. ${outcome}${reply.failedDmarc ? ` ${MAY_BE_FORGED}` : ''}`,
      quote: { heading: reply.subject || undefined, text: reply.text || '(No text)' },
      action: { label: 'Open submissions', url: `${publicUrl}/submissions` },
      sections: filesOf(forward),
      closing: [
        handIn
          ? 'If this is no hand-in, dismiss it in Chalkpost.'
          : 'If this is the work, accept it in Chalkpost.',
        ...(reply.original ? ['The whole message is there too.'] : []),
        ...(canAnswer ? [`An answer to this mail goes to ${reply.from}.`] : []),
      ].join(' '),
    },
  };
}

/** A later reply may have replaced it before this one was passed on. */
function handInBy(replyId: string, handIn?: HandIn): HandIn | undefined {
  return !handIn || handIn.replyId === replyId ? handIn : handInBy(replyId, handIn.replaced);
}

function filesOf({ reply, attached }: Forward): Section[] {
  const lines = reply.files.map(({ id, name, size }) => {
    const where = attached.some(({ file }) => file.id === id) ? 'attached' : 'in Chalkpost only';
    return { text: `${name} (${describeSize(size)}, ${where})` };
  });
  return lines.length > 0 ? [{ heading: 'Files', lines }] : [];
}
