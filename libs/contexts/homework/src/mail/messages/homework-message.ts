import { senderName } from '@chalkpost/accounts';
import { describeSize, describeTime, formatScore } from '@chalkpost/contract';
import { logoContentId, type Letter, type Message, type Section } from '@chalkpost/mail';
import { checklistOf } from '../../assignments/assignment.rules';
import { annotationSections } from './annotation-lines';
import type { MailContext } from './mail-context';
import { mailId } from './mail-id';
import { marksInMail } from './marks-in-mail';
import { mediaInMail } from './media-in-mail';
import { ownWordsIn } from './own-words';
import { questionsInMail } from './questions-in-mail';
import { whatChanged } from './what-changed';
import { asksForWork, closingOf, leadOf, subjectOf } from './wording';

/** Any message to a student or a guardian, without the content of its attachments. */
export function homeworkMessage(context: MailContext): Message {
  const { id, recipient, studentName, address, teacher, links, replyAddress } = context;
  const toStudent = id.reader === 'student';
  const from = senderName(teacher);
  const thread = new Set([0, toStudent ? (recipient.mailed?.sequence ?? 0) : 0]);
  return {
    id: mailId(id),
    follows:
      id.kind === 'homework'
        ? []
        : [...thread].map((sequence) => mailId({ ...id, kind: 'homework', sequence })),
    senderName: from,
    to: { name: toStudent ? studentName : '', address },
    replyTo: { name: from, address: (toStudent && replyAddress) || teacher.email },
    unsubscribeUrl: links?.unsubscribe,
    letter: letterFor(context),
  };
}

function letterFor(context: MailContext): Letter {
  const { id, content, recipient, studentName, timeZone, links, brand, now } = context;
  const own = ownWordsIn(context);
  const { dueAt, progress } = recipient;
  const showsHomework = id.kind === 'homework' || id.kind === 'correction' || progress === 'open';
  // Homework that is sent again brings its feedback too, in case that mail was the one that failed.
  const showsFeedback = id.kind === 'feedback' || id.kind === 'homework';
  const due = `${now > dueAt ? 'Was due' : 'Due'} ${describeTime(dueAt, timeZone)}`;
  const label = asksForWork(context) ? 'Open and hand in' : 'Open the homework';
  const calendar = links && progress === 'open' && now < dueAt && `${links.page}/calendar.ics`;
  return {
    subject: own.subject ?? subjectOf(context),
    color: brand?.color ?? undefined,
    logo: brand?.logo ? logoContentId(brand.logo) : undefined,
    greeting: own.greeting ?? (id.reader === 'student' ? `Hi ${studentName},` : 'Hello,'),
    lead: leadOf(context),
    changes: whatChanged(context),
    quote: showsFeedback ? feedbackIn(context) : undefined,
    card: showsHomework
      ? { title: content.title, subtitle: due, body: content.instructions, checklist: checklistOf(content) }
      : undefined,
    media: mediaInMail(context),
    asTyped: context.asTyped,
    action: links && id.kind !== 'canceled' ? { label, url: links.page } : undefined,
    sections: [
      ...(showsFeedback ? marksInMail(context) : []),
      ...annotationSections(context),
      ...(showsHomework ? filesOf(context) : []),
    ],
    questions: showsHomework ? questionsInMail(context) : undefined,
    signOff: own.signOff ?? undefined,
    closing: closingOf(context),
    footer: links && [
      ...(calendar ? [{ label: 'Add to calendar', url: calendar }] : []),
      { label: 'Unsubscribe', url: links.unsubscribe },
    ],
  };
}

function feedbackIn({ recipient: { review }, maxScore }: MailContext): Letter['quote'] {
  if (!review || (review.feedback ?? review.score) === null) return undefined;
  return {
    heading: review.score === null ? undefined : `Score: ${formatScore(review.score, maxScore)}`,
    text: review.feedback ?? '',
    hasFormulas: true,
  };
}

function filesOf({ id, content, attached, links }: MailContext): Section[] {
  const elsewhere =
    id.kind === 'homework' ? 'too large for mail, so please ask for it' : 'in an earlier mail';
  const lines = content.attachments.map((file) => {
    const size = describeSize(file.size);
    if (attached.includes(file)) return { text: `${file.name} (${size}, attached)` };
    return links
      ? { text: `${file.name} (${size})`, url: `${links.page}/files/${file.id}` }
      : { text: `${file.name} (${size}, ${elsewhere})` };
  });
  return lines.length > 0 ? [{ heading: 'Files', lines }] : [];
}
