import type { AccountEvent } from '../account/account-events.rules';
import type { Account } from '../account/account-state.rules';
import { openedAccount } from '../account/account.rules';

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
