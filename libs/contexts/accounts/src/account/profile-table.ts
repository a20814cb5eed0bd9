import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { AccountEvent } from './account-events.rules';

export const profileTable = defineTable(
  'profiles',
  {
    teacher: column.uuid,
    email: column.text,
    fullName: column.text,
    displayName: column.text.orNull(),
    timeZone: column.text,
    createdAt: column.time,
  },
  { key: ['teacher'] },
);

export const profileProjection: Projection<AccountEvent> = {
  statements: [profileTable.create],

  project(event, rows) {
    const { teacher, occurredAt } = event;
    if (event.type === 'AccountOpened') {
      rows.put(profileTable, {
        teacher,
        ...event.text,
        ...event.data,
        displayName: null,
        createdAt: occurredAt,
      });
    }
    if (event.type === 'AddressChanged') rows.update(profileTable, { teacher, ...event.text });
    if (event.type === 'ProfileUpdated') rows.update(profileTable, { teacher, ...event.text, ...event.data });
  },
};
