import type { Dashboard } from '@chalkpost/api-client';
import { counted, sendingAddress } from '@chalkpost/contract';
import { ButtonLink, IconTile, Section, Strong } from '@chalkpost/ui';
import { ClockAlert, Inbox, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useInstances } from '../details/requests';
import { targetName } from '../status/target-name';
import styles from './dashboard.module.css';
import { Decisions } from './decisions';

const needs = [
  {
    name: 'undelivered',
    figure: 'undelivered',
    share: 'undeliveredCount',
    look: { icon: MailX, tone: 'danger' },
    headline: (count: number) => `${counted(count, 'email')} not delivered`,
    word: 'not delivered',
    action: 'Fix',
    // Addresses are put right at the sending itself.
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
    to: '/submissions',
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
  const sendings = query.data?.items ?? [];
  const to = need.to ?? (sendings[0] ? sendingAddress(sendings[0]) : '/submissions?tab=pending');
  return (
    <div className={styles.need} role="group" aria-label={need.headline(count)}>
      <IconTile {...need.look} />
      <Strong>{need.headline(count)}</Strong>
      <ButtonLink to={to} size="small">
        {need.action}
      </ButtonLink>
      <div className={styles.sendings}>
        <ul>
          {sendings.map((sending) => (
            <li key={sending.id}>
              <Link to={sendingAddress(sending)}>
                <span>{sending.title}</span> <span>{targetName(sending)}</span>
              </Link>
              <span>{`${sending[need.share].toLocaleString('en')} ${need.word}`}</span>
            </li>
          ))}
        </ul>
        {query.hasNextPage && (
          <button type="button" onClick={() => void query.fetchNextPage()}>
            Show more
          </button>
        )}
      </div>
    </div>
  );
}
