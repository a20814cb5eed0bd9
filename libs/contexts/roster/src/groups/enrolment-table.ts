import { column, defineTable, type Projection, type RowFor } from '@chalkpost/projections';
import type { RosterEvent } from '../roster/roster-events.rules';

/** Later than any revision. */
export const STILL_IN = 2 ** 31 - 1;

const LONG_AGO = '1970-01-01T00:00:00.000Z';

/** Everyone who is or has been in a group, so that the work they did in it stays its own. */
export const enrolmentTable = defineTable(
  'enrolments',
  {
    groupId: column.uuid,
    personId: column.uuid,
    teacher: column.uuid,
    /** Homework that was due before this is not theirs in the group. Long ago, unless a new year first brought them. */
    since: column.time,
    /** The roster's revision at which they last left, or at which they or the group were deleted. */
    until: column.integer,
  },
  { key: ['groupId', 'personId'], setOnce: ['since'] },
);

export const enrolmentProjection: Projection<RosterEvent> = {
  statements: [enrolmentTable.create, `create index on enrolments (person_id)`],

  project(event, rows) {
    const { teacher, revision } = event;
    const end = (whose: Partial<RowFor<typeof enrolmentTable>>): void =>
      rows.updateWhere(enrolmentTable, { ...whose, until: STILL_IN }, { until: revision });
    switch (event.type) {
      case 'MemberJoined':
      case 'MemberLeft': {
        const { groupId, personIds } = event.data;
        const until = event.type === 'MemberJoined' ? STILL_IN : revision;
        const since = event.type === 'MemberJoined' && event.data.newYear ? event.occurredAt : LONG_AGO;
        for (const personId of personIds)
          rows.put(enrolmentTable, { groupId, personId, teacher, since, until });
        return;
      }
      case 'GroupDeleted':
        return end({ groupId: event.data.groupId });
      case 'PersonDeleted': {
        const { personId, mergedInto } = event.data;
        end({ personId });
        if (mergedInto)
          rows.move(enrolmentTable, { personId }, { personId: mergedInto }, { takeGreater: ['until'] });
      }
    }
  },
};
