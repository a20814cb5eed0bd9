import type { Dashboard } from '@chalkpost/api-client';
import { counted, deskAddress, instanceAddress } from '@chalkpost/contract';
import { Section } from '@chalkpost/ui';
import { ClockAlert, Inbox, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useInstances } from '../details/requests';
import { targetName } from '../status/target-name';
import { Decisions } from './decisions';
import { NeedRow } from './need-row';

const needs = [
  {
    name: 'undelivered',
    figure: 'undelivered',
    share: 'undeliveredCount',
    look: { icon: MailX, tone: 'danger' },
    headline: (count: number) => `${counted(count, 'email')} not delivered`,
    word: 'not delivered',
    action: 'Fix',
    // Addresses are fixed on the instance's own card.
    to: undefined,
  },
  {
    name: 'late',
    figure: 'late',
    share: 'overdueCount',
    look: { icon: ClockAlert, tone: 'warning' },
    headline: (count: number) => `${counted(count, 'hand-in')} overdue`,
    word: 'overdue',
    action: 'Follow Up',
    to: '/submissions?tab=pending',
  },
  {
    name: 'review',
    figure: 'pendingSubmissions',
    share: 'toReviewCount',
    look: { icon: Inbox, tone: 'info' },
    headline: (count: number) => `${counted(count, 'hand-in')} to review`,
    word: 'to review',
    action: 'Review',
    to: '/inbox',
  },
] as const;

export function NeedsAttention({ figures }: { figures: Dashboard }): ReactNode {
  const pressing = needs.filter(({ figure }) => figures[figure] > 0);
  if (pressing.length === 0 && figures.decisions === 0) return null;
  return (
    <Section title="Needs Attention" flush>
      {figures.decisions > 0 && <Decisions count={figures.decisions} />}
      {pressing.map((need) => (
        <Need key={need.name} need={need} count={figures[need.figure]} />
      ))}
    </Section>
  );
}

function Need({ need, count }: { need: (typeof needs)[number]; count: number }) {
  const query = useInstances({ needs: need.name, limit: 3 });
  const items = (query.data?.items ?? []).map((instance) => ({
    key: instance.id,
    to: need.name === 'review' ? deskAddress(instance.id) : instanceAddress(instance),
    title: instance.title,
    audience: targetName(instance),
    note: `${instance[need.share].toLocaleString('en')} ${need.word}`,
  }));
  return (
    <NeedRow
      look={need.look}
      headline={need.headline(count)}
      action={need.action}
      to={need.to ?? items[0]?.to ?? '/submissions?tab=pending'}
      items={items}
      query={query}
    />
  );
}
