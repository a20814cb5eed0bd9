import { withTable } from '@chalkpost/kernel/rules';
import { onStream, projecting } from '@chalkpost/projections/test-kit';
import { deletionEvents } from './deletion-event-table.rules';
import { deletionStream } from './deletion.rules';

export const accountOpened = (fullName = 'Ada Byron', email = 'ada@school.example') => ({
  type: 'AccountOpened',
  data: { timeZone: 'Europe/London' },
  text: { fullName, email },
});

export const onAccount = (...events) => onStream('account-teacher', events);

export const accountErased = onStream('deletion-teacher', { type: 'AccountErased', data: {} });

/** As `projecting`, with tables that know what `accountErased` means. */
export const tablesOf = (...projections) =>
  projecting(projections, [withTable(deletionStream, deletionEvents)]);

/** Every row that is left, whatever its table. */
export const allRows = (rowsByTable) => Object.values(rowsByTable).flat();
