import type { Projection, Table } from '@chalkpost/projections';
import type { RosterEvent } from '../roster/roster-events.rules';

/** Later than any revision. */
export const STILL_IN = 2 ** 31 - 1;

interface EnrolmentRow {
  groupId: string;
  personId: string;
  teacher: string;
  /** The roster's revision at which they last left, or at which they or the group were deleted. */
  until: number;
}

/** Everyone who is or has been in a group, so that the work they did in it stays its own. */
const enrolments: Table<EnrolmentRow> = { name: 'enrolments', key: ['groupId', 'personId'] };

export const enrolmentProjection: Projection<RosterEvent> = {
  statements: [
    `create table enrolments (
      group_id uuid, person_id uuid, teacher uuid, until integer, primary key (group_id, person_id)
    )`,
    `create index on enrolments (person_id)`,
  ],

  project(event, rows) {
    const { teacher, revision } = event;
    const end = (whose: Partial<EnrolmentRow>): void =>
      rows.updateWhere(enrolments, { ...whose, until: STILL_IN }, { until: revision });
    switch (event.type) {
      case 'MemberJoined':
      case 'MemberLeft': {
        const { groupId, personIds } = event.data;
        const until = event.type === 'MemberJoined' ? STILL_IN : revision;
        for (const personId of personIds) rows.put(enrolments, { groupId, personId, teacher, until });
        return;
      }
      case 'GroupDeleted':
        return end({ groupId: event.data.groupId });
      case 'PersonDeleted': {
        const { personId, mergedInto } = event.data;
        end({ personId });
        if (mergedInto)
          rows.move(enrolments, { personId }, { personId: mergedInto }, { takeGreater: ['until'] });
      }
    }
  },
};
