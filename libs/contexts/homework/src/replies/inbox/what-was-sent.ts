import { senderName, type OpenAccount } from '@chalkpost/accounts';
import { picturesIn, redrawingsOf, textOfHtml, type Sent } from '@chalkpost/incoming-mail';
import { LOGO_LABEL, toHtml, toText } from '@chalkpost/mail';
import type { Person } from '@chalkpost/roster';
import type { Annotations } from '../../annotations/annotations.rules';
import { recipientOf, sentContentOf, termsOf } from '../../instances/instance.rules';
import { attachable } from '../../mail/messages/attaching';
import { homeworkMessage } from '../../mail/messages/homework-message';
import type { MailContext } from '../../mail/messages/mail-context';
import { filledIn } from '../../mail/messages/own-words';
import { schemeOf } from '../../marking/mark-scheme.rules';
import { shownToStudent } from '../../reviews/held-marks.rules';
import type { Attributed } from './attribution';
import {
  aroundCorrections,
  aroundDueTimes,
  aroundReviews,
  beforeFormulas,
  linesOfCorrections,
  underFormerNames,
} from './former-letters';

/** Sent mail is not stored, so the messages that a reply may quote are composed again, in each possible wording. */
export function whatWasSent(
  about: Attributed,
  person: Person,
  teacher: OpenAccount,
  publicUrl: string,
  annotations?: Annotations,
): Omit<Sent, 'files'> {
  const { instanceId, instance, personId, reader } = about;
  const content = sentContentOf(instance);
  // A hand-in shows which of its lines were taken for ours, which would let a student try out held marks.
  const recipient = shownToStudent(recipientOf(instance, personId));
  const id = { instanceId, personId, reader, sequence: 0 };

  const plain: MailContext = {
    id: { ...id, kind: 'reminder' },
    content,
    recipient: { ...recipient, progress: 'open' },
    maxScore: schemeOf(instance).maxScore,
    timeZone: termsOf(instance).timeZone,
    studentName: person.details.fullName,
    address: person.details.email,
    teacher,
    attached: [],
    now: 0,
  };

  // Any personal link stands for all of them.
  const page = `${publicUrl}/s/link`;
  const contexts = [{ page, unsubscribe: page }, undefined].flatMap((links): MailContext[] => {
    const open = { ...plain, links };
    const attached = attachable(content.attachments, links !== undefined);
    const closed = { ...recipient, progress: 'done' } as const;
    return [
      open,
      { ...open, replyAddress: person.details.email },
      {
        ...open,
        id: { ...id, kind: 'homework' },
        attached,
        recipient: { ...recipient, progress: 'submitted' },
      },
      { ...open, id: { ...id, kind: 'overdue' }, now: Infinity },
      { ...open, id: { ...id, kind: 'homework' }, attached, replyAddress: person.details.email },
      { ...open, id: { ...id, kind: 'homework' }, attached, recipient: closed },
      { ...open, id: { ...id, kind: 'feedback' }, recipient: closed, annotations },
      { ...open, id: { ...id, kind: 'canceled' }, recipient: closed },
    ];
  });
  // Whatever the price plan and the templates are now, any of these titles may have been sent, with any of
  // the due times.
  const titles = [...new Set(instance.texts.map((text) => text.content.title))];
  const dueTimes = [...new Set([...(recipient.formerlyDueAt ?? []), recipient.dueAt])];
  const [firstDueAt = recipient.dueAt] = dueTimes;
  const earlier = [
    ...dueTimes.map((dueAt) => ({ title: content.title, dueAt })),
    ...titles.filter((title) => title !== content.title).map((title) => ({ title, dueAt: firstDueAt })),
  ].map(({ title, dueAt }) => ({
    ...plain,
    content: { ...content, title },
    recipient: { ...plain.recipient, dueAt },
  }));
  const own = earlier.flatMap((context) =>
    teacher.templates.used.map((template) => filledIn(template, context)),
  );
  const feedback = aroundReviews(recipient.attempts, plain);
  const current = [...contexts, ...feedback, ...aroundCorrections(about, plain, page)];
  const messages = [...current, ...beforeFormulas(current)].map(homeworkMessage);
  const brief = earlier.flatMap(aroundDueTimes).map(homeworkMessage);
  const asked = messages.flatMap(({ letter }) => letter.questions ?? []);
  // A mail client may quote either the text part or the HTML part.
  const markups = [...new Set(messages.map(({ letter }) => toHtml(letter)))];
  return {
    title: content.title,
    formerTitles: titles,
    subjects: [
      ...[...messages, ...brief].map(({ letter }) => letter.subject),
      ...own.flatMap(({ subject }) => (subject ? [subject, `${subject} (${plain.studentName})`] : [])),
    ],
    names: [plain.studentName],
    sender: senderName(teacher),
    origin: publicUrl,
    letters: [
      ...[...messages, ...brief].map(({ letter }) => toText(letter)),
      ...markups.map((markup) => textOfHtml(markup).text),
    ],
    redrawn: markups.flatMap(redrawingsOf),
    phrases: [
      ...own.flatMap(({ greeting, signOff }) => [greeting ?? '', signOff ?? '']),
      ...linesOfCorrections(about, plain),
      ...[LOGO_LABEL, `[${LOGO_LABEL}]`, `[image: ${LOGO_LABEL}]`],
    ],
    questions: {
      starts: asked.flatMap(({ list }) => list.map(({ heading }) => heading)),
      ends: asked.map(({ ending }) => ending),
    },
    renamed: underFormerNames(contexts),
    pictures: markups.flatMap((markup) =>
      [...picturesIn(markup).values()].flatMap(({ label }) => (label === LOGO_LABEL ? [] : (label ?? []))),
    ),
    logo: { label: LOGO_LABEL, digests: teacher.branding.logoDigests.toArray() },
  };
}
