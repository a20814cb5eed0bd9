import { oneLine } from '@chalkpost/mail';
export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';

export interface Deadline {
  id: string;
  /** Rises when it is moved or canceled. */
  sequence: number;
  dueAt: number;
  title: string;
  description: string;
  canceled: boolean;
  url?: string;
}

/** Each deadline is a moment, which makes nobody look busy. */
export async function writeCalendar(deadlines: Deadline[], now: number, name?: string): Promise<string> {
  const { createEventsAsync } = await import('ics');
  const events = deadlines.map(
    ({ id, sequence, dueAt, title, description, canceled, url }) =>
      ({
        uid: `${id}@chalkpost`,
        sequence,
        timestamp: now,
        start: dueAt,
        startInputType: 'utc',
        end: dueAt,
        // The library lets a lone carriage return through, which some calendars take for the end of a line.
        title: oneLine(title),
        description: [oneLine(description), url].filter(Boolean).join('\n'),
        status: canceled ? 'CANCELLED' : 'CONFIRMED',
        transp: 'TRANSPARENT',
      }) as const,
  );
  const { error, value } = await createEventsAsync(events, { productId: 'Chalkpost', calName: name });
  if (!value) throw new Error('A calendar could not be written', { cause: error?.name });
  return value;
}
