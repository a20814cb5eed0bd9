import { formatCount, isLongerThan, limits } from '@chalkpost/contract';
import { Invalid, isSame, Refusal, toIso, TooLarge } from '@chalkpost/rules';
import { itemsOf } from '../assignments/checklist.rules';
import { refuseTooManyFiles } from '../files/upload.rules';
import { isHeld } from '../holds/hold.rules';
import type { HandInMetadata, InstanceEvent, Work } from '../instances/instance-events.rules';
import { recipientOf, sentContentOf, type Instance } from '../instances/instance.rules';
import { withChecking } from '../marking/remark.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { checkedAnswers } from '../worksheets/answers.rules';
import { refuseFurtherHandIn } from './budget.rules';

/** Late work is taken and marked. Until it is reviewed, it can be handed in again. */
export function handIn(instance: Instance, personId: string, given: Work, now: number): InstanceEvent[] {
  const work = checkedWork(instance, personId, given);
  if (work.answer.trim() === '' && work.ticked.length === 0 && work.files.length === 0 && !work.answers) {
    const ways = {
      checklist: 'Tick what you have done',
      'file-upload': 'Add a file',
      text: 'Write your answer',
      worksheet: 'Answer at least one question',
      none: '',
    };
    throw new Invalid(`${ways[sentContentOf(instance).type]} before you hand in.`);
  }
  const recipient = recipientOf(instance, personId);
  if (recipient.progress === 'submitted' && isSame(work, recipient.handIn?.work)) return [];
  refuseFurtherHandIn(recipient);
  return submitted(instance, personId, work, now);
}

export function submitted(
  instance: Instance,
  personId: string,
  work: Work,
  at: number,
  replyId: string | null = null,
): InstanceEvent[] {
  const data = {
    personId,
    submittedAt: toIso(at),
    ...timingOf(recipientOf(instance, personId), at),
    replyId,
  };
  return withChecking(instance, [{ type: 'WorkSubmitted', data, personal: work }], personId, at);
}

/** Work that was on time stays so when it is changed. A redo is judged by its own due time. */
function timingOf(recipient: Recipient, at: number): Pick<HandInMetadata, 'late' | 'onTimeAt'> {
  const { progress, handIn, dueAt } = recipient;
  // Held homework can be found through the link of another.
  if (at <= dueAt || isHeld(recipient)) return { late: false };
  if (progress !== 'submitted' || !handIn || handIn.late) return { late: true };
  return { late: false, onTimeAt: handIn.onTimeAt ?? handIn.submittedAt };
}

/** Why this recipient cannot hand in now, in words for them. Undefined if they can. */
export function handInRefusal(instance: Instance, personId: string): Refusal | undefined {
  const { progress, expectsWork, review, isLocked } = recipientOf(instance, personId);
  if (progress === 'done' ? review?.held : progress === 'submitted' && isLocked)
    return new Refusal('already-reviewed', 'Your teacher is marking this, so it cannot be changed.');
  if (progress === 'done')
    return new Refusal('already-reviewed', 'Your teacher has marked this as done, so it cannot be changed.');
  if (instance.canceled || progress === 'canceled')
    return new Refusal('homework-canceled', 'This homework was canceled, so there is nothing to hand in.');
  return expectsWork
    ? undefined
    : new Refusal('nothing-owed', 'There is nothing to hand in for this homework.');
}

/** What a hand-in and a draft must both pass. */
export function checkedWork(instance: Instance, personId: string, given: Work): Work {
  const { answer, ticked, files, textRevision } = given;
  const refusal = handInRefusal(instance, personId);
  if (refusal) throw refusal;
  if (isLongerThan(answer, limits.text)) {
    throw new TooLarge(`An answer can have at most ${formatCount(limits.text)} characters.`);
  }
  refuseTooManyFiles(files.length);
  const content = sentContentOf(instance);
  // The form may have been opened before a correction took an item out.
  const ids = [...itemsOf(content), ...(content.formerItems ?? [])].map(({ id }) => id).sort((a, b) => a - b);
  const answers = checkedAnswers(instance, given);
  return {
    answer,
    ticked: ids.filter((id) => ticked.includes(id)),
    files,
    ...(answers && { answers, textRevision }),
  };
}
