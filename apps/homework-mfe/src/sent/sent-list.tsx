import { api, usePagedQuery, type Sending } from '@chalkpost/api-client';
import { SOON_DAYS, type SentScope } from '@chalkpost/contract';
import { Alert, ButtonLink, Card, DataTable, EmptyState, Paged } from '@chalkpost/ui';
import { SearchX, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { columns } from './sent-columns';
import { addressOf } from './sending-wording';
import { stateOfList, type SentFilter } from './use-sent-filter';

export function SentList({ filter }: { filter: SentFilter }): ReactNode {
  const { from, to } = filter;
  if (from && to && to < from) return <Alert tone="warning">The date in To is before the one in From.</Alert>;
  return <Sendings filter={filter} />;
}

function Sendings({ filter }: { filter: SentFilter }) {
  const { subjects, from, to, choose } = filter;
  const shown = stateOfList(filter);
  const direction = filter.direction ?? (['current', 'open', 'coming'].includes(shown) ? 'asc' : 'desc');
  const state = shown === 'all' ? undefined : shown;
  const sent = usePagedQuery('/sent', { ...subjects, state, from, to, direction, limit: 50 }, (query) =>
    api.GET('/sent', { params: { query } }),
  );

  return (
    <Paged query={sent} failure="Failed to fetch what you have sent" empty={<Nothing filter={filter} />}>
      {(rows) => (
        <DataTable<Sending>
          label="Sendings"
          rows={rows}
          rowKey={({ id }) => id}
          rowTo={addressOf}
          columns={columns}
          sort={{ key: 'due', direction }}
          onSort={(sort) => choose({ direction: sort.direction })}
        />
      )}
    </Paged>
  );
}

const nothingIn: Record<SentScope | 'all', string> = {
  current: `Nothing is open, or leaves in the next ${SOON_DAYS} days`,
  open: 'Nothing is open',
  coming: 'Nothing is scheduled',
  past: 'Nothing is past yet',
  canceled: 'Nothing has been canceled',
  all: 'No homework has been sent yet',
};

function Nothing({ filter }: { filter: SentFilter }) {
  const { subjects, from, to, addressWith } = filter;
  const state = stateOfList(filter);
  const isNarrowed = [...Object.values(subjects), from, to].some(Boolean);
  return (
    <Card>
      <EmptyState
        icon={isNarrowed ? SearchX : Send}
        title={isNarrowed ? 'Nothing matches these filters' : nothingIn[state]}
      >
        {state !== 'all' && <ButtonLink to={addressWith({ state: 'all' })}>Show All States</ButtonLink>}
      </EmptyState>
    </Card>
  );
}
