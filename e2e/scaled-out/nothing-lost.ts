import { groupBy } from '@chalkpost/runtime';

/** What one crash can make one process send again, as the documentation promises. */
export const MOST_REPEATS = 20;

/** How a load's acknowledged work differs from what is stored and mailed, in words. Empty if nothing does. */
export async function findLosses(load, smtp, sql) {
  const ids = async (table) => (await sql(`select id from reads.${table}`)).map(({ id }) => id);
  const mail = groupBy(smtp.received, ({ recipients }) => recipients[0]);
  const homework = load.sendings.flatMap(({ email }) => {
    const messageIds = new Set(mail.get(email)?.map(({ messageId }) => messageId));
    return [...messageIds].map(() => email);
  });
  return [
    ...differences(
      'Person',
      load.people.map(({ id }) => id),
      await ids('people'),
    ),
    ...differences(
      'Sending',
      load.sendings.map(({ id }) => id),
      await ids('instances'),
    ),
    ...differences(
      'A Message-ID for',
      load.sendings.map(({ email }) => email),
      homework,
    ),
    ...load.surprises.map((text) => `An answer was neither a success nor a 503: ${text}`),
  ];
}

/** Each that is wanted must be found exactly once, and no other. */
export function differences(what, wanted, found) {
  const [owed, there] = [new Set(wanted), groupBy(found, (key) => key)];
  return [...new Set([...owed, ...found])].flatMap((key) => {
    const [times, right] = [there.get(key)?.length ?? 0, Number(owed.has(key))];
    return times === right ? [] : [`${what} ${key} is there ${times} times, and not ${right}`];
  });
}

/** Each message that was later sent again. */
export function repeatedMail(smtp) {
  return [...groupBy(smtp.received, ({ messageId }) => messageId).values()].flatMap((copies) =>
    copies.slice(0, -1),
  );
}
