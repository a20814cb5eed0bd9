import { isLongerThan, isSameAddress, limits } from '@chalkpost/contract';
import type { Person } from '@chalkpost/roster/rules';
import { NotFound, Refusal, toIso } from '@chalkpost/rules';
import { handInRefusal, submitted } from '../hand-ins/hand-in.rules';
import type { InstanceEvent, ReplyText, Work } from '../instances/instance-events.rules';
import { recipientOf, type Instance } from '../instances/instance.rules';
import { withChecking } from '../marking/remark.rules';
import type { HandIn, Recipient, Reply } from '../recipients/recipient.rules';
import { redoRestored } from '../reviews/review.rules';
import { writtenText } from '../worksheets/question.rules';

export interface IncomingReply {
  /** The same message always gets the same id. */
  id: string;
  personId: string;
  receivedAt: number;
  /** It was sent to this recipient's reply address, of their current link generation. */
  hasToken: boolean;
  /** The server that received it could not confirm that it is from the domain that it names. */
  failedDmarc: boolean;
  /** What the sender put in it. The content may also hold a note of ours or a logo, which is nobody's work. */
  brings: 'files' | 'text' | 'nothing';
  content: ReplyText;
}

/** Every reply is kept for the teacher. Only one that is plainly the student's work hands in. */
export function receiveReply(instance: Instance, reply: IncomingReply, person?: Person): InstanceEvent[] {
  const { id: replyId, personId, receivedAt, failedDmarc, content } = reply;
  const { replies, askedForReply, handIn, review } = recipientOf(instance, personId);
  if (replies.some(({ id }) => id === replyId)) return [];
  const received: InstanceEvent = {
    type: 'ReplyReceived',
    data: { personId, replyId, receivedAt: toIso(receivedAt), ...(failedDmarc && { failedDmarc }) },
    personal: content,
  };

  const isTheirs = reply.hasToken && !failedDmarc && isSameAddress(content.from, person?.details.email);
  const isWork = reply.brings === 'files' || (reply.brings === 'text' && askedForReply === true);
  // A mailbox that is read late must not undo what has happened since.
  const isNewest =
    receivedAt >= Math.max(handIn ? Date.parse(handIn.submittedAt) : 0, review?.at ?? 0) - SLACK;
  if (!isTheirs || !isWork || !isNewest || handInRefusal(instance, personId)) return [received];
  const work = withStandingWork(recipientOf(instance, personId), reply);
  return work ? [received, ...submitted(instance, personId, work, receivedAt, replyId)] : [received];
}

/**
 * A reply cannot show what is already in, so it adds to that: it may be the second page. Undefined if it would not
 * fit, or if mere words, such as "Did you get it?", would count as a change after the due time.
 */
function withStandingWork({ progress, handIn, dueAt }: Recipient, reply: IncomingReply): Work | undefined {
  const added = workIn(reply.content);
  const standing = progress === 'submitted' ? handIn?.work : undefined;
  if (!standing) return added;
  if (reply.brings === 'text' && reply.receivedAt > dueAt) return undefined;
  return joined(standing, added);
}

function joined(standing: Work, added: Work): Work | undefined {
  const answer = [...new Set([standing.answer, added.answer])].filter(Boolean).join('\n\n');
  const work = { ...standing, answer, files: [...standing.files, ...added.files] };
  return work.files.length <= limits.files && !isLongerThan(writtenText(work), limits.text)
    ? work
    : undefined;
}

/** A mailbox reports its times in whole seconds. */
const SLACK = 1_000;

/** The teacher overrules: this reply is the hand-in, as of when it came. */
export function acceptReply(instance: Instance, personId: string, replyId: string): InstanceEvent[] {
  const { content, receivedAt } = replyOf(instance, personId, replyId);
  const { progress, handIn } = recipientOf(instance, personId);
  if (progress !== 'open' && handIn?.replyId === replyId) return [];
  if (progress === 'done')
    throw new Refusal('already-reviewed', 'This work is marked as done. Reopen it first.');
  const refusal = handInRefusal(instance, personId);
  // Work that is locked against its student is not locked against the teacher.
  if (refusal && refusal.code !== 'already-reviewed') throw refusal;
  if (!content) throw new NotFound('Reply');
  // A reply cannot carry a worksheet's answers, so those from the page stay, with their files.
  const standing = progress === 'submitted' ? handIn?.work : undefined;
  const work = standing?.answers && joined(answersIn(standing), workIn(content));
  return submitted(instance, personId, work ?? workIn(content), receivedAt, replyId);
}

/** The teacher overrules: this reply is no hand-in. */
export function dismissReply(instance: Instance, personId: string, replyId: string): InstanceEvent[] {
  replyOf(instance, personId, replyId);
  const { progress, handIn } = recipientOf(instance, personId);
  if (handIn?.replyId !== replyId || progress === 'open' || progress === 'canceled') return [];
  if (progress === 'done')
    throw new Refusal('already-reviewed', 'This work is marked as done. Reopen it first.');
  const { replaced, endedRedo } = handIn;
  if (instance.canceled && (!replaced || endedRedo))
    throw new Refusal('homework-canceled', 'This homework was canceled');
  const events = withChecking(
    instance,
    [dismissed(personId, replaced)],
    personId,
    Date.parse(handIn.submittedAt),
  );
  return endedRedo ? [...events, redoRestored(instance, personId, endedRedo)] : events;
}

function dismissed(personId: string, earlier?: HandIn): InstanceEvent {
  if (!earlier) return { type: 'HandInDismissed', data: { personId, restored: null } };
  const { submittedAt, late, onTimeAt, replyId, work } = earlier;
  return {
    type: 'HandInDismissed',
    data: { personId, restored: { submittedAt, late, replyId, ...(onTimeAt && { onTimeAt }) } },
    personal: work,
  };
}

export function recordForwarding(
  instance: Instance,
  personId: string,
  replyId: string,
  delivered: boolean,
): InstanceEvent[] {
  if (replyOf(instance, personId, replyId).forwarded) return [];
  return [{ type: 'ReplyForwarded', data: { personId, replyId, delivered } }];
}

export function replyOf(instance: Instance, personId: string, replyId: string): Reply {
  const reply = recipientOf(instance, personId).replies.find(({ id }) => id === replyId);
  if (!reply) throw new NotFound('Reply');
  return reply;
}

function answersIn({ answers = {}, files }: Work): Work {
  const placed = Object.values(answers).flat();
  return { answer: '', ticked: [], files: files.filter(({ id }) => placed.includes(id)), answers };
}

function workIn({ text, files }: ReplyText): Work {
  return { answer: text, ticked: [], files };
}
