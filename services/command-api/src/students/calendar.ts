import type { Secret } from '@chalkpost/config';
import { describeTime } from '@chalkpost/domain';
import type { StudentHomework } from './student-homework';

/**
 * The due time as an event. Calendars get shared, so it holds no link. Its id stays the same and its
 * sequence rises, so that adding it again after an extension moves the first one.
 */
export async function calendarOf(homework: StudentHomework, secret: Secret, now: number): Promise<string> {
  const { link, content, recipient, teacherName, studentName, timeZone, revision, status } = homework;
  const id = secret.sign('student-pages', `calendar ${link.instanceId} ${link.personId}`);
  const due = describeTime(recipient.dueAt, timeZone);
  const { createEvent } = await import('ics');
  const event = {
    productId: 'Chalkpost',
    uid: `${id.toString('hex', 0, 16)}@chalkpost`,
    sequence: revision,
    timestamp: now,
    start: recipient.dueAt,
    startInputType: 'utc',
    end: recipient.dueAt,
    title: oneLine(`Due: ${content.title}`),
    description: oneLine(`Homework for ${studentName}, from ${teacherName}. Due ${due}.`),
    status: status === 'canceled' ? 'CANCELLED' : 'CONFIRMED',
    transp: 'TRANSPARENT',
  } as const;
  const { error, value } = createEvent(event);
  if (!value) throw new Error('A calendar could not be written', { cause: error?.name });
  return value;
}

/** The library lets a lone carriage return through, which some calendars take for the end of a line. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}
