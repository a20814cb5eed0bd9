import type { Context } from '@chalkpost/host';
import { withTable } from '@chalkpost/kernel';
import { enrolmentProjection } from './groups/enrolment-table';
import { groupProjection } from './groups/group-tables';
import { personProjection } from './people/person-table';
import { rosterEvents } from './roster/roster-event-table.rules';
import { rosterStream } from './roster/roster.rules';

/** People, guardians and groups, and importing them. */
export const rosterContext = {
  streams: [withTable(rosterStream, rosterEvents)],
  projections: [enrolmentProjection, groupProjection, personProjection],
} satisfies Context;
