import { causedBy, type Position } from '@chalkpost/event-store';
import type { FollowUps } from '@chalkpost/follow-ups';
import type { CommandResult } from './messages';

/**
 * Runs the follow-ups of a command's events, which the read tables must already show. Returns how far
 * the log then reaches, or undefined if time ran out, which leaves the rest to the notifier.
 */
export async function runFollowUps(
  followUps: FollowUps,
  { events, position }: CommandResult,
  isOutOfTime: () => boolean,
): Promise<Position | undefined> {
  let last = position;
  for (const event of events) {
    const ended = await followUps.endRuns(event);
    if (ended && ended > last) last = ended;
    for (const instanceId of await followUps.affectedBy(event)) {
      if (isOutOfTime()) return undefined;
      const settled = await followUps.settle(instanceId, causedBy(event));
      if (settled.position > last) last = settled.position;
    }
  }
  return last;
}
