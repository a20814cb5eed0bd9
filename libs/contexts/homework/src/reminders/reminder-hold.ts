import { Settings } from '@chalkpost/config';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { InboxCursor } from '../replies/inbox/cursor';

const MINUTE = 60_000;
const STILL_FRESH = 2 * MINUTE;
const LONGEST_HOLD = 30 * MINUTE;
/** What is held comes back each minute at least, so a longer silence means that the machine has slept. */
const SLEPT_AFTER = 5 * MINUTE;

/**
 * Nobody is nagged while their reply may be lying unread. A broken inbox only delays reminders: the hold ends
 * after half an hour. That is counted while we run, or four days of sleep would have used it up.
 */
@Injectable()
export class ReminderHold {
  private readAt = -Infinity;
  private holding?: { since: number; askedAt: number };

  constructor(
    private readonly cursor: InboxCursor,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async isInboxRead(): Promise<boolean> {
    if (!this.settings.replies) return true;
    const isFresh = (): boolean => Math.abs(this.clock.now() - this.readAt) <= STILL_FRESH;
    if (!isFresh()) this.readAt = (await this.cursor.readAt()) ?? -Infinity;
    if (isFresh()) this.holding = undefined;
    return isFresh();
  }

  /** For a reminder that is due while the inbox is unread: when to ask again, or undefined if it goes anyway. */
  hold(): number | undefined {
    const now = this.clock.now();
    const since =
      this.holding && Math.abs(now - this.holding.askedAt) < SLEPT_AFTER ? this.holding.since : now;
    this.holding = { since, askedAt: now };
    const held = now - since;
    return held >= LONGEST_HOLD ? undefined : now + Math.min(Math.max(held, 500), MINUTE);
  }
}
