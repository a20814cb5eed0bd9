import type { Mail } from '@chalkpost/api-client';

/** Messages of one kind, about one sending, that left at about the same time. Newest first. */
export type Round = [Mail, ...Mail[]];

const longestPause = 10 * 60_000;

/** Takes the log newest first. A second message to the same reader belongs to another round. */
export function inRounds(mails: Mail[]): Round[] {
  const rounds: Round[] = [];
  const open = new Map<string, { round: Round; readers: Set<string>; since: number }>();
  for (const mail of mails) {
    const subject = `${mail.instanceId} ${mail.kind}`;
    const reader = `${mail.personId} ${mail.reader}`;
    const at = Date.parse(mail.at);
    const current = open.get(subject);
    if (current && current.since - at <= longestPause && !current.readers.has(reader)) {
      current.round.push(mail);
      current.readers.add(reader);
      current.since = at;
    } else {
      const round: Round = [mail];
      rounds.push(round);
      open.set(subject, { round, readers: new Set([reader]), since: at });
    }
  }
  return rounds;
}
