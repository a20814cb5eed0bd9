import type { Mail } from '@chalkpost/api-client';

/** Messages of one kind, about one instance, that were sent at about the same time. Oldest first. */
export type Round = [Mail, ...Mail[]];

const longestPause = 10 * 60_000;

/**
 * Takes and returns the newest first, but works from the oldest: a second message to the same reader then
 * starts a new round, and does not split the first round.
 */
export function inRounds(mails: Mail[]): Round[] {
  const rounds: Round[] = [];
  const open = new Map<string, { round: Round; readers: Set<string>; until: number }>();
  for (const mail of mails.toReversed()) {
    const subject = `${mail.instanceId} ${mail.kind}`;
    const reader = `${mail.personId} ${mail.reader}`;
    const at = Date.parse(mail.at);
    const current = open.get(subject);
    if (current && at - current.until <= longestPause && !current.readers.has(reader)) {
      current.round.push(mail);
      current.readers.add(reader);
      current.until = at;
    } else {
      const round: Round = [mail];
      rounds.push(round);
      open.set(subject, { round, readers: new Set([reader]), until: at });
    }
  }
  return rounds.reverse();
}
