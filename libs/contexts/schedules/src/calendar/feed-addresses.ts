import { accountStream } from '@chalkpost/accounts';
import { Secret, Settings } from '@chalkpost/config';
import { Streams } from '@chalkpost/event-store';
import { NotFound } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';
import { parse, stringify } from 'uuid';

const CLAIM_BYTES = 32;

/**
 * Calendars keep an address for years, so this layout must always be readable: teacher (16 bytes), feed (16) and the
 * start of an HMAC (16), in base64url. The log holds only the feed's id, so a copy of the history opens no calendar.
 * The account's stream is asked, so an address ends at once, even while the read tables are behind.
 */
@Injectable()
export class FeedAddresses {
  constructor(
    private readonly secret: Secret,
    private readonly settings: Settings,
    private readonly streams: Streams,
  ) {}

  /** Null while the feed is off. */
  async of(teacher: string): Promise<string | null> {
    const feedId = await this.feedIdOf(teacher);
    if (!feedId) return null;
    const claim = Buffer.concat([parse(teacher), parse(feedId)]);
    const token = this.secret.tokenFor('calendar-feeds', claim);
    return `${this.settings.publicUrl}/calendar/${token}/homework.ics`;
  }

  /** Throws `NotFound` unless the token is ours, and has not been replaced, turned off or blocked. */
  async teacherOf(token: string, blockOn: (teacher: string) => Promise<unknown>): Promise<string> {
    const claim = this.secret.claimIn('calendar-feeds', token, CLAIM_BYTES);
    if (claim) {
      const teacher = stringify(claim);
      const isBlocked = await blockOn(teacher);
      if (!isBlocked && (await this.feedIdOf(teacher)) === stringify(claim, 16)) return teacher;
    }
    throw new NotFound('Calendar');
  }

  private async feedIdOf(teacher: string): Promise<string | undefined> {
    return (await this.streams.read(accountStream, teacher, teacher))?.calendarFeedId;
  }
}
