import { recipientOf, sentContentOf, termsOf, type OpenAccount, type Person } from '@chalkpost/domain';
import { textOfHtml, type Sent } from '@chalkpost/incoming-mail';
import {
  attachable,
  filledIn,
  homeworkMessage,
  LOGO_LABEL,
  toHtml,
  toText,
  type Occasion,
} from '@chalkpost/mail';
import type { Attributed } from './attribution';
import { aroundCorrections, linesOfCorrections } from './former-letters';

/** The due time may have moved since the letter was written. */
const DUE_LINE = /^[\s*_]{0,9}(Was due|Due) .{0,60}\d:\d\d/;

/** Mail is not kept, so the letters that a reply may quote are written again, in each of their wordings. */
export function whatWasSent(
  about: Attributed,
  person: Person,
  teacher: OpenAccount,
  publicUrl: string,
): Omit<Sent, 'files'> {
  const { instanceId, instance, personId, reader } = about;
  const content = sentContentOf(instance);
  const recipient = recipientOf(instance, personId);
  const id = { instanceId, personId, reader, sequence: 0 };

  const plain: Occasion = {
    id: { ...id, kind: 'reminder' },
    content,
    recipient: { ...recipient, progress: 'open' },
    timeZone: termsOf(instance).timeZone,
    studentName: person.details.fullName,
    address: person.details.email,
    teacher,
    attached: [],
    now: 0,
  };

  const occasions = [{ page: publicUrl, unsubscribe: publicUrl }, undefined].flatMap((links): Occasion[] => {
    const open = { ...plain, links };
    const attached = attachable(content.attachments, links !== undefined);
    const closed = { ...recipient, progress: 'done' } as const;
    return [
      open,
      { ...open, id: { ...id, kind: 'overdue' }, now: Infinity },
      { ...open, id: { ...id, kind: 'homework' }, attached, replyAddress: person.details.email },
      { ...open, id: { ...id, kind: 'homework' }, attached, recipient: closed },
      { ...open, id: { ...id, kind: 'feedback' }, recipient: closed },
      { ...open, id: { ...id, kind: 'canceled' }, recipient: closed },
    ];
  });
  const letters = [...occasions, ...aroundCorrections(about, plain, publicUrl)]
    .map((occasion) => homeworkMessage(occasion).letter)
    .flatMap((letter) => [toText(letter), textOfHtml(toHtml(letter)).text]);
  // Whatever the plan and the templates are by now, any of these may have gone out, with any of the due times.
  const titles = [...new Set(instance.texts.map((text) => text.content.title))];
  const dueTimes = [...(recipient.formerlyDueAt ?? []), recipient.dueAt];
  const [firstDueAt = recipient.dueAt] = dueTimes;
  const own = [
    ...dueTimes.map((dueAt) => ({ title: content.title, dueAt })),
    ...titles.filter((title) => title !== content.title).map((title) => ({ title, dueAt: firstDueAt })),
  ].flatMap(({ title, dueAt }) =>
    teacher.templates.used.map((template) =>
      filledIn(template, { ...plain, content: { ...content, title }, recipient: { ...recipient, dueAt } }),
    ),
  );
  return {
    title: content.title,
    formerTitles: titles,
    subjects: own.flatMap(({ subject }) => subject ?? []),
    letters: [
      ...letters,
      ...own.flatMap(({ greeting, signOff }) => [greeting ?? '', signOff ?? '']),
      ...linesOfCorrections(about, plain),
      LOGO_LABEL,
    ],
    changing: DUE_LINE,
    logo: { label: LOGO_LABEL, digests: teacher.branding.logoDigests.toArray() },
  };
}
