import { Settings } from '@chalkpost/config';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { InboxCursor } from '../replies/inbox/cursor';

const MINUTE = 60_000;
const STILL_FRESH = 2 * MINUTE;
const LONGEST_HOLD = 30 * MINUTE;
/** A held reminder is checked at least once a minute, so a longer gap means that the machine was asleep. */
const SLEPT_AFTER = 5 * MINUTE;

/**
 * Holds reminders while a student's reply may be unread in the inbox. A broken inbox only delays them: the
 * hold ends after half an hour. Only running time counts, or a laptop's sleep would use it up.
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

  /**
   * For a reminder that is due while the inbox is unread: returns when to check again, or undefined if it
   * should be sent anyway.
   */
  hold(): number | undefined {
    const now = this.clock.now();
    const since =
      this.holding && Math.abs(now - this.holding.askedAt) < SLEPT_AFTER ? this.holding.since : now;
    this.holding = { since, askedAt: now };
    const held = now - since;
    return held >= LONGEST_HOLD ? undefined : now + Math.min(Math.max(held, 500), MINUTE);
  }
}
