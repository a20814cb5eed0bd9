import { Badge, Button, Section } from '@chalkpost/ui';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './dashboard.module.css';
import { SendingList } from './sending-list';

interface ActiveHomeworkProps {
  /** How many sendings have not left yet. */
  scheduled: number;
  onDetails: () => void;
}

export function ActiveHomework({ scheduled, onDetails }: ActiveHomeworkProps): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  const details = (
    <Button size="small" onClick={onDetails}>
      Details
    </Button>
  );
  return (
    <Section title="Active Homework" action={details} flush>
      <SendingList scheduled={false} empty={scheduled ? 'Nothing is out yet' : 'No active assignments'} />
      {scheduled > 0 && (
        <>
          <button
            type="button"
            className={styles.fold}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            <ChevronRight size={16} />
            Scheduled to Send <Badge>{scheduled.toLocaleString('en')}</Badge>
          </button>
          {unfolded && <SendingList scheduled empty="Nothing is scheduled" />}
        </>
      )}
    </Section>
  );
}
