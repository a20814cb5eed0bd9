import type { Subscription } from '@chalkpost/api-client';
import { fromNow, pricePlans, school } from '@chalkpost/web-testing';
import { jest } from '@jest/globals';

export function onTrial(daysLeft: number): void {
  Object.assign(school.billing, {
    plan: pricePlans.trial,
    trialEndsAt: fromNow(daysLeft),
    hasCustomer: false,
    subscription: null,
  });
}

/** Changes the sample school's subscription, which is to Pro and renews on 21 March. */
export function subscription(changes: Partial<Subscription>): void {
  Object.assign(school.billing.subscription ?? {}, changes);
}

interface Tab {
  opener: unknown;
  address?: string;
  closed: boolean;
}

/** The tab that the page will be given, since jsdom opens none. */
export function nextTab(): Tab {
  const tab: Tab = { opener: window, closed: false };
  const replace = (address: string) => (tab.address = address);
  Object.assign(tab, { location: { replace }, close: () => (tab.closed = true) });
  jest.spyOn(window, 'open').mockReturnValueOnce(tab as unknown as Window);
  return tab;
}
