import { Card, Loading, onDemand, useTimes } from '@chalkpost/ui';
import { CalendarClock, ChevronDown } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Choices, Choose } from '../choices';
import type { Proposal } from '../proposal';
import styles from '../send.module.css';
import type { Content } from '../use-content';
import { summarize } from './summary';

const WhenFields = onDemand(() => import('./when-fields'), 'WhenFields', <Loading />);

export interface WhenProps {
  choices: Choices;
  choose: Choose;
  content: Content;
  proposal: Proposal;
}

/** The terms in one line, which unfolds into their fields. */
export function When(props: WhenProps): ReactNode {
  const { choices, content, proposal } = props;
  const times = useTimes();
  const [isOpen, setOpen] = useState(false);
  if (!isOpen && proposal.timingProblem) setOpen(true);
  const isAnyChosen = choices.groups.length + choices.personIds.length > 0;

  // On a phone, unfolding takes the pinned line back to its place under the recipients.
  const card = useRef<HTMLDivElement>(null);
  const [isAskedFor, setAskedFor] = useState(false);
  useEffect(() => {
    if (isAskedFor) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isAskedFor]);

  function toggle() {
    setOpen(!isOpen);
    setAskedFor(!isOpen);
  }

  return (
    <div ref={card} className={styles.when} data-pinned={!isOpen && isAnyChosen}>
      <Card flush>
        <button type="button" className={styles.summary} aria-expanded={isOpen} onClick={toggle}>
          <CalendarClock size={16} />
          <span>
            {summarize(proposal, content.type !== 'none', (date) => times.day(date, { year: false }))}
          </span>
          <ChevronDown size={16} />
        </button>
        {isOpen && (
          <div className={styles.unfolded}>
            <WhenFields {...props} />
          </div>
        )}
      </Card>
    </div>
  );
}
