import type { Instance } from '@chalkpost/api-client';
import { instanceAddress } from '@chalkpost/contract';
import { Row, TitleLink, useTimes } from '@chalkpost/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { reminderFrequency } from '../../status/reminder-frequency';
import { targetName } from '../../status/target-name';
import { InstanceBadges } from '../instance-badges';
import styles from './details-table.module.css';
import { columns, toggled, type Order } from './order';

interface DetailsTableProps {
  items: Instance[];
  order: Order;
  onOrder: (order: Order) => void;
}

export function DetailsTable({ items, order, onOrder }: DetailsTableProps): ReactNode {
  const [Arrow, sorted] =
    order.direction === 'asc' ? [ArrowUp, 'ascending' as const] : [ArrowDown, 'descending' as const];
  return (
    <div className={styles.scroller} role="region" aria-label="Active assignments" tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            {columns.map(([sort, label]) => (
              <th key={sort} scope="col" aria-sort={sort === order.sort ? sorted : undefined}>
                <button type="button" onClick={() => onOrder(toggled(order, sort))}>
                  {label}
                  <Arrow size={12} />
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((instance) => (
            <DetailsRow key={instance.id} instance={instance} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function DetailsRow({ instance }: { instance: Instance }) {
  const times = useTimes();
  const time = (when: string | null) => (
    <span title={when ? times.dateTime(when) : undefined}>{times.display(when)}</span>
  );
  const cells: Record<Order['sort'], ReactNode> = {
    title: <TitleLink to={instanceAddress(instance)}>{instance.title}</TitleLink>,
    recipient: targetName(instance),
    isGroupAssignment: instance.isGroupAssignment ? 'Group' : 'Individual',
    createdAt: time(instance.createdAt),
    dueDate: time(instance.dueDate),
    sentAt: time(instance.sentAt),
    lastReminderSent: time(instance.lastReminderSent),
    reminderFrequencyDays: reminderFrequency(instance),
    status: (
      <Row gap={1}>
        <InstanceBadges instance={instance} />
      </Row>
    ),
  };
  return (
    <tr>
      {columns.map(([name, label]) => (
        <td key={name} data-label={name === 'title' ? undefined : label}>
          {cells[name]}
        </td>
      ))}
    </tr>
  );
}
