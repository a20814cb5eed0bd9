import type { Map, OrderedMap } from 'immutable';
import type { BillingState } from '../price-plan/billing-state.rules';
import type { Branding } from '../templates/branding.rules';
import type { Templates } from '../templates/templates.rules';
import type { Channel, Preferences, Profile, PushSubscription, SavedRubric } from './account-events.rules';

export interface OpenAccount {
  email: string;
  profile: Profile;
  billing: BillingState;
  preferences: Preferences;
  wantedSince: WantedSince;
  templates: Templates;
  branding: Branding;
  /** Texts by id. */
  comments: Map<string, string>;
  rubrics: Map<string, SavedRubric>;
  /** By the session that the browser is signed in with, oldest first. */
  browsers: OrderedMap<string, PushSubscription>;
  bundles: Record<Channel, Bundles>;
  lastWeekReported?: string;
  calendarFeedId?: string;
}

export type Account = OpenAccount | undefined;

/**
 * Notified hand-ins are tracked by their revision in their instance. A time would not work, since an event
 * may commit after a later one. Nor would a position, which does not survive a move to another store.
 */
export interface Bundles {
  /** The number of the open bundle, or else of the next one. */
  sequence: number;
  /** By instance, the revision of the last hand-in that the teacher has been notified of. */
  told: Map<string, number>;
  /** The same, for the bundle whose content is fixed but which has no outcome yet. */
  open?: Map<string, number>;
}

/**
 * Since when each kind of notification has been turned on without a break. Nothing from before that is ever
 * sent.
 */
export type WantedSince = Partial<Record<Channel | 'report', number>>;
