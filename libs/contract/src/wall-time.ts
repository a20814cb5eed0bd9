/** A moment as a clock on the teacher's wall shows it: `2027-03-15` and `16:00`. The server applies the zone. */
export interface WallTime {
  date: string;
  time: string;
}

// A formatter is slow to make, and a long list asks for one in every row.
const clocks = new Map<string, Intl.DateTimeFormat>();

export function wallTime(moment: number, timeZone: string, { seconds = false } = {}): WallTime {
  const { year, month, day, hour, minute, second } = Object.fromEntries(
    clockIn(timeZone)
      .formatToParts(moment)
      .map(({ type, value }) => [type, value]),
  );
  return { date: `${year}-${month}-${day}`, time: `${hour}:${minute}${seconds ? `:${second}` : ''}` };
}

function clockIn(timeZone: string): Intl.DateTimeFormat {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
      second: '2-digit',
      hourCycle: 'h23',
    });
  clocks.set(timeZone, clock);
  return clock;
}
