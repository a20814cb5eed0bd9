import { openedAccount, type Account } from './account';
import type { AccountEvent } from './account-events';

/** Turning it on twice keeps the address that calendars already have. */
export function turnOnCalendarFeed(account: Account, feedId: string): AccountEvent[] {
  return openedAccount(account).calendarFeedId ? [] : replaceCalendarFeed(feedId);
}

export function replaceCalendarFeed(feedId: string): AccountEvent[] {
  return [{ type: 'CalendarFeedOpened', data: { feedId } }];
}

export function turnOffCalendarFeed(account: Account): AccountEvent[] {
  return openedAccount(account).calendarFeedId ? [{ type: 'CalendarFeedClosed', data: {} }] : [];
}
