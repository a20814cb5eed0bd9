import type { Secret } from '@chalkpost/config';
import { describeTime } from '@chalkpost/contract';
import type { StudentHomework } from '@chalkpost/homework';
import { writeCalendar } from '../../http/icalendar';

/**
 * The due time as an event. Calendars get shared, so it holds no link. Its id stays the same and its
 * sequence rises, so that adding it again after an extension moves the first one.
 */
export function calendarOf(homework: StudentHomework, secret: Secret, now: number): Promise<string> {
  const { link, content, recipient, teacherName, studentName, timeZone, revision, status } = homework;
  const id = secret.sign('student-pages', `calendar ${link.instanceId} ${link.personId}`);
  const due = describeTime(recipient.dueAt, timeZone);
  const deadline = {
    id: id.toString('hex', 0, 16),
    sequence: revision,
    dueAt: recipient.dueAt,
    title: `Due: ${content.title}`,
    description: `Homework for ${studentName}, from ${teacherName}. Due ${due}.`,
    canceled: status === 'canceled',
  };
  return writeCalendar([deadline], now);
}
