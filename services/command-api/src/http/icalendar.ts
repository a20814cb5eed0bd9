import { oneLine } from '@chalkpost/mail';
import type { EventAttributes } from 'ics';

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

const LINE_BYTES = 75;

/** Each deadline is a moment, which makes nobody look busy. It has no end, since that must be later than the start. */
export async function writeCalendar(deadlines: Deadline[], now: number, name?: string): Promise<string> {
  const { createEventsAsync } = await import('ics');
  const events = deadlines.map(({ id, sequence, dueAt, title, description, canceled, url }) => ({
    uid: `${id}@chalkpost`,
    sequence,
    timestamp: now,
    start: dueAt,
    startInputType: 'utc',
    // The library lets a lone carriage return through, which some calendars take for the end of a line.
    title: oneLine(title),
    description: [oneLine(description), url].filter(Boolean).join('\n'),
    status: canceled ? 'CANCELLED' : 'CONFIRMED',
    transp: 'TRANSPARENT',
  }));
  // The library's types ask for an end or a duration, and its code does not.
  const { error, value } = await createEventsAsync(events as unknown as EventAttributes[], {
    productId: 'Chalkpost',
    calName: name,
  });
  if (!value) throw new Error('A calendar could not be written', { cause: error?.name });
  // The library folds by characters, and the standard counts bytes.
  return value.replaceAll('\r\n\t', '').split('\r\n').map(fold).join('\r\n');
}

function fold(line: string): string {
  let [folded, bytes] = ['', 0];
  for (const character of line) {
    const size = Buffer.byteLength(character);
    if (bytes + size > LINE_BYTES) [folded, bytes] = [`${folded}\r\n `, 1];
    folded += character;
    bytes += size;
  }
  return folded;
}
