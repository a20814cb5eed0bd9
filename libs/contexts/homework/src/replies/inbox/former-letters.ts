import { senderName } from '@chalkpost/accounts';
import { describeTime } from '@chalkpost/contract';
import type { Sent } from '@chalkpost/incoming-mail';
import { describeParts } from '../../corrections/corrections.rules';
import type { Attempt } from '../../hand-ins/attempts.rules';
import { correctedParts } from '../../instances/instance-events.rules';
import { recipientOf, termsOf } from '../../instances/instance.rules';
import { attachable } from '../../mail/messages/attaching';
import { homeworkMessage } from '../../mail/messages/homework-message';
import type { MailContext } from '../../mail/messages/mail-context';
import { leadOfCorrection } from '../../mail/messages/wording';
import type { Attributed } from './attribution';

/**
 * A reply may quote a text from before a correction, or the mail that announced one. `plain` is the context
 * of any current message.
 */
export function aroundCorrections(
  { instance, personId }: Attributed,
  plain: MailContext,
  page: string,
): MailContext[] {
  const recipient = recipientOf(instance, personId);
  if (!recipient.corrections) return [];
  const as = (kind: MailContext['id']['kind'], rest: Partial<MailContext>): MailContext => ({
    ...plain,
    id: { ...plain.id, kind },
    ...rest,
  });
  const texts = instance.texts.map(({ content }) => content);
  return [
    as('correction', { outdated: { content: plain.content, dueAt: recipient.dueAt } }),
    ...texts.flatMap((content, place) => {
      const next = texts[place + 1];
      if (!next) return [];
      return [
        as('homework', { content, attached: attachable(content.attachments, false) }),
        // Where a picture is not attached, a link stands in its line.
        ...(content.instructions.includes('![')
          ? [as('reminder', { content, links: { page, unsubscribe: page } })]
          : []),
        as('correction', { content: next, outdated: { content }, links: { page, unsubscribe: page } }),
      ];
    }),
  ];
}

/** Earlier releases sent TeX and the names of files as they were typed. Other messages are the same either way. */
export function beforeFormulas(contexts: MailContext[]): MailContext[] {
  const mayDiffer = ({ content, outdated, recipient }: MailContext): boolean =>
    [content.instructions, outdated?.content.instructions, recipient.review?.feedback].some((text) =>
      /\$|\\[([]|!\[/.test(text ?? ''),
    );
  return contexts.filter(mayDiffer).map((context) => ({ ...context, asTyped: true }));
}

/**
 * The messages whose first lines name the title or the due time. Their instructions and questions are already known from
 * the other messages.
 */
export function aroundDueTimes(plain: MailContext): MailContext[] {
  const { id, content, recipient } = plain;
  const [firstLine = ''] = content.instructions.split('\n', 1);
  const brief = {
    ...plain,
    content: { ...content, questions: [], instructions: firstLine.length < 1_000 ? firstLine : '' },
  };
  const review = { feedback: null, score: null, at: 0, redo: true };
  return [
    { ...brief, id: { ...id, kind: 'extension' } },
    { ...brief, id: { ...id, kind: 'overdue' }, now: Infinity },
    { ...brief, id: { ...id, kind: 'feedback' }, recipient: { ...recipient, review } },
    {
      ...brief,
      id: { ...id, kind: 'feedback' },
      recipient: { ...recipient, progress: 'done', review: undefined },
    },
  ];
}

/**
 * The feedback on each attempt, as first news and as a changed mark. Its score may have gone out bare, from an earlier
 * release or before the homework had a maximum.
 */
export function aroundReviews(attempts: Attempt[], plain: MailContext): MailContext[] {
  return attempts.flatMap(({ review }) => {
    if (!review) return [];
    const as = (maxScore: MailContext['maxScore'], remarked?: true): MailContext => ({
      ...plain,
      id: { ...plain.id, kind: 'feedback' },
      maxScore,
      recipient: {
        ...plain.recipient,
        progress: 'done',
        review: { ...review, at: 0, redo: false, remarked },
      },
    });
    return [as(plain.maxScore), as(plain.maxScore, true), as(null)];
  });
}

/** One mail may have announced several corrections, and so have named any of their parts and any two due times. */
export function linesOfCorrections({ instance, personId }: Attributed, plain: MailContext): string[] {
  const { corrections, dueAt, formerlyDueAt = [] } = recipientOf(instance, personId);
  if (!corrections) return [];
  const choices = Array.from({ length: 2 ** correctedParts.length }, (_, bits) =>
    correctedParts.filter((_part, place) => bits & (1 << place)),
  );
  return [
    ...choices
      .flatMap((parts) => [true, false].map((due) => describeParts(parts, due)))
      .flatMap((changed) =>
        (['open', 'submitted', 'done'] as const).map((progress) =>
          leadOfCorrection({ ...plain, recipient: { ...plain.recipient, progress } }, changed),
        ),
      ),
    ...[dueAt, ...formerlyDueAt].map((time) => `- ${describeTime(time, termsOf(instance).timeZone)}`),
  ];
}

const LONGEST_NAME = 200;

/** Former names are not stored. But the sent subject names the student, and the sent Reply-To names the teacher. */
export function underFormerNames(contexts: MailContext[]): Sent['renamed'] {
  return ({ subject, addressee }) => {
    const named = / for ([^:]+): /.exec(subject.slice(0, 2 * LONGEST_NAME))?.[1];
    return contexts.flatMap((context) => {
      const { letter } = homeworkMessage({ ...context, studentName: named ?? context.studentName });
      const now = senderName(context.teacher);
      const then = addressee.slice(0, LONGEST_NAME) || now;
      return [letter.greeting, letter.lead, letter.closing].map((line) => line.replaceAll(now, () => then));
    });
  };
}
