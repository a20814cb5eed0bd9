import { ButtonLink, onDemand, Page, useView, ViewSwitch } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { WorkDialogs } from '../work-dialogs';
import { FilterBar } from './filter-bar';
import { SentList } from './sent-list';
import { useSentFilter } from './use-sent-filter';

const Calendar = onDemand(() => import('./calendar'), 'Calendar');

export function SentPage(): ReactNode {
  const filter = useSentFilter();
  const [view] = useView('sent', ['list', 'week', 'month']);
  const { groupId, personId } = filter.subjects;
  const target = personId
    ? `?person=${encodeURIComponent(personId)}`
    : groupId
      ? `?group=${encodeURIComponent(groupId)}`
      : '';

  return (
    <Page
      title="Sent"
      subtitle="Homework that is open, coming and past"
      actions={
        <>
          <ViewSwitch name="sent" options={{ list: 'List', week: 'Week', month: 'Month' }} />
          <ButtonLink to={`/homework/send${target}`} variant="primary">
            Send homework
          </ButtonLink>
        </>
      }
    >
      <FilterBar filter={filter} isList={view === 'list'} />
      {view === 'list' ? <SentList filter={filter} /> : <Calendar span={view} filter={filter} />}
      <WorkDialogs />
    </Page>
  );
}
