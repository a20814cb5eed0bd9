import type { Projection, Table } from '@chalkpost/projections';
import type { AccountEvent, Preferences } from '../account/account-events.rules';
import { defaultPreferences } from './preferences.rules';

const preferences: Table<Preferences & { teacher: string }> = { name: 'preferences', key: ['teacher'] };

/** Endpoints and keys stay in the log, where they are encrypted. */
const pushSessions: Table<{ sessionId: string; teacher: string }> = {
  name: 'push_sessions',
  key: ['sessionId'],
};

export const preferenceProjection: Projection<AccountEvent> = {
  statements: [
    `create table preferences (
      teacher uuid primary key,
      email_notifications boolean, push_notifications boolean, weekly_reports boolean, beta_features boolean
    )`,
    `create table push_sessions (session_id uuid primary key, teacher uuid)`,
  ],

  project(event, rows) {
    const { teacher } = event;
    switch (event.type) {
      case 'AccountOpened':
        return rows.put(preferences, { teacher, ...defaultPreferences });
      case 'PreferencesUpdated':
        return rows.put(preferences, { teacher, ...event.data });
      case 'PushSubscribed':
        return rows.put(pushSessions, { sessionId: event.data.sessionId, teacher });
      case 'PushUnsubscribed':
        return rows.delete(pushSessions, { sessionId: event.data.sessionId });
    }
  },
};
