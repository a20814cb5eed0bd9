import { api, usePagedQuery, type InboxItem } from '@chalkpost/api-client';
import { counted, deskAddress, formatCount } from '@chalkpost/contract';
import { Badge, ButtonLink, Card, EmptyState, Muted, Page, Paged, useTimes } from '@chalkpost/ui';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useKeys } from '../desk/keys/use-keys';
import styles from './inbox.module.css';

export function InboxPage(): ReactNode {
  const inbox = usePagedQuery('/inbox', { limit: 50 }, (query) => api.GET('/inbox', { params: { query } }));
  useKeys({ j: () => moveFocus(1), k: () => moveFocus(-1) });

  const empty = (
    <EmptyState
      icon={CheckCheck}
      title="Nothing to mark"
      description="When students hand in, their work waits here by homework and class, until you have returned it."
    >
      <ButtonLink to="/homework">Go to Homework</ButtonLink>
    </EmptyState>
  );
  return (
    <Page title="Inbox" subtitle="Work that awaits marking, and marks that your students have not seen yet">
      <Card flush>
        <Paged query={inbox} failure="Failed to fetch the inbox" empty={empty}>
          {(items) => (
            <ul aria-label="To mark">
              {items.map((item) => (
                <InboxRow key={item.instanceId} item={item} />
              ))}
            </ul>
          )}
        </Paged>
      </Card>
    </Page>
  );
}

function InboxRow({ item }: { item: InboxItem }) {
  const { instanceId, title, audience, dueDate, awaiting, marked, held, total } = item;
  const times = useTimes();
  return (
    <li className={styles.row}>
      <div className={styles.text}>
        <Link to={deskAddress(instanceId)} className={styles.title} dir="auto">
          {title}
        </Link>
        <Muted>
          <bdi>{audience}</bdi> · {counted(total, 'student')} · Due {times.date(dueDate)}
        </Muted>
      </div>
      <div className={styles.counts}>
        {awaiting > 0 && <Badge tone="info">{formatCount(awaiting)} to mark</Badge>}
        {marked > 0 && <Badge tone="success">{formatCount(marked)} to return</Badge>}
        {held > 0 && <Badge tone="warning">{formatCount(held)} held</Badge>}
      </div>
    </li>
  );
}

function moveFocus(by: number) {
  const links = [...document.querySelectorAll<HTMLElement>('[aria-label="To mark"] a')];
  links[links.findIndex((link) => link === document.activeElement) + by]?.focus();
}
