import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { AccountEvent } from '../account/account-events.rules';
import { defaultPreferences } from './preferences.rules';

export const preferenceTable = defineTable(
  'preferences',
  {
    teacher: column.uuid,
    emailNotifications: column.boolean,
    pushNotifications: column.boolean,
    weeklyReports: column.boolean,
    betaFeatures: column.boolean,
  },
  { key: ['teacher'] },
);

/** Endpoints and keys stay in the log, where they are encrypted. */
export const pushSessionTable = defineTable(
  'pushSessions',
  {
    sessionId: column.uuid,
    teacher: column.uuid,
  },
  { key: ['sessionId'] },
);

export const preferenceProjection: Projection<AccountEvent> = {
  statements: [preferenceTable.create, pushSessionTable.create],

  project(event, rows) {
    const { teacher } = event;
    switch (event.type) {
      case 'AccountOpened':
        return rows.put(preferenceTable, { teacher, ...defaultPreferences });
      case 'PreferencesUpdated':
        return rows.put(preferenceTable, { teacher, ...event.data });
      case 'PushSubscribed':
        return rows.put(pushSessionTable, { sessionId: event.data.sessionId, teacher });
      case 'PushUnsubscribed':
        return rows.delete(pushSessionTable, { sessionId: event.data.sessionId });
    }
  },
};
