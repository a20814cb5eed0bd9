import { Badge, Button, Section } from '@chalkpost/ui';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { RunList } from '../runs/run-list';
import styles from './dashboard.module.css';
import { InstanceList } from './instance-list';

interface ActiveHomeworkProps {
  /** How many instances have not been sent yet. */
  scheduled: number;
  /** How many plans and repeats have more to send. */
  runs: number;
  onDetails: () => void;
}

export function ActiveHomework({ scheduled, runs, onDetails }: ActiveHomeworkProps): ReactNode {
  const details = (
    <Button size="small" onClick={onDetails}>
      Details
    </Button>
  );
  return (
    <Section title="Active Homework" action={details} flush>
      <InstanceList
        scheduled={false}
        empty={scheduled + runs > 0 ? 'Nothing is out yet' : 'No active assignments'}
      />
      <Fold title="Scheduled to Send" count={scheduled}>
        <InstanceList scheduled empty="Nothing is scheduled" />
      </Fold>
      <Fold title="Running Plans and Repeats" count={runs}>
        <RunList filter={{ active: true, limit: 10 }} />
      </Fold>
    </Section>
  );
}

function Fold({ title, count, children }: { title: string; count: number; children: ReactNode }) {
  const [unfolded, setUnfolded] = useState(false);
  if (count === 0) return null;
  return (
    <>
      <button
        type="button"
        className={styles.fold}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        <ChevronRight size={16} />
        {title} <Badge>{count.toLocaleString('en')}</Badge>
      </button>
      {unfolded && children}
    </>
  );
}
