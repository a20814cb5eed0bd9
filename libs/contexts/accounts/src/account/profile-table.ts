import type { Projection, Table } from '@chalkpost/projections';
import type { AccountEvent, Profile } from './account-events.rules';

interface ProfileRow extends Profile {
  teacher: string;
  email: string;
  createdAt: string;
}

const profiles: Table<ProfileRow> = { name: 'profiles', key: ['teacher'] };

export const profileProjection: Projection<AccountEvent> = {
  statements: [
    `create table profiles (
      teacher uuid primary key, email text, full_name text, display_name text, time_zone text, created_at timestamptz
    )`,
  ],

  project(event, rows) {
    const { teacher, occurredAt } = event;
    if (event.type === 'AccountOpened') {
      rows.put(profiles, { teacher, ...event.text, ...event.data, displayName: null, createdAt: occurredAt });
    }
    if (event.type === 'AddressChanged') rows.update(profiles, { teacher, ...event.text });
    if (event.type === 'ProfileUpdated') rows.update(profiles, { teacher, ...event.text, ...event.data });
  },
};
