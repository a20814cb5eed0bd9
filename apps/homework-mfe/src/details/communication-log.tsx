import type { Mail } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';
import {
  Badge,
  Button,
  EmptyState,
  IconTile,
  List,
  ListRow,
  Muted,
  Paged,
  Row,
  Section,
  Strong,
  useTimes,
  type Tone,
} from '@chalkpost/ui';
import {
  Ban,
  BellRing,
  CalendarPlus,
  ClockAlert,
  MessageSquare,
  PencilLine,
  Send,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listNames } from '../actions/list-names';
import { explainFault } from '../status/explain-fault';
import styles from './details.module.css';
import { inRounds, type Round } from './mail-rounds';
import { useMails } from './requests';

const kinds: Record<Mail['kind'], [title: string, icon: LucideIcon, tone: Tone]> = {
  homework: ['Homework', Send, 'info'],
  reminder: ['Reminder', BellRing, 'warning'],
  overdue: ['Overdue notice', ClockAlert, 'danger'],
  extension: ['New due date', CalendarPlus, 'info'],
  correction: ['Correction', PencilLine, 'info'],
  feedback: ['Feedback', MessageSquare, 'success'],
  canceled: ['Cancellation', Ban, 'neutral'],
};

const outcomes: Record<Mail['outcome'], [word: string, tone: Tone]> = {
  failed: ['Not delivered', 'danger'],
  bounced: ['Bounced', 'danger'],
  delayed: ['Delayed', 'warning'],
  withheld: ['Not sent', 'warning'],
  kept: ['In the local mailbox', 'neutral'],
  sent: ['Sent', 'success'],
};

const troublesShown = 3;

export function CommunicationLog({ assignmentId }: { assignmentId: string }): ReactNode {
  const mails = useMails({ assignmentId, limit: limits.pageSize });
  return (
    <Section title="Communication Log" flush>
      <Paged
        query={mails}
        failure="Failed to fetch the communication log"
        empty={<EmptyState title="No communication activities yet" />}
        moreLabel="Show older messages"
      >
        {(items) => (
          <List>
            {inRounds(items).map((round) => (
              <RoundRow key={round[0].id} round={round} />
            ))}
          </List>
        )}
      </Paged>
    </Section>
  );
}

/** A whole class is one entry. Failures are always visible, and the rest is collapsed. */
function RoundRow({ round }: { round: Round }) {
  const [unfolded, setUnfolded] = useState(false);
  const times = useTimes();
  const [{ kind, at }] = round;
  const [title, icon, tone] = kinds[kind];
  const byName = round.toSorted((one, other) => one.fullName.localeCompare(other.fullName));
  const troubles = byName.filter(({ outcome }) => outcome !== 'sent' && outcome !== 'kept');
  const alone = round.length === 1;
  const shown = unfolded || alone ? [...new Set([...troubles, ...byName])] : troubles.slice(0, troublesShown);
  const people = [...new Map(byName.map((mail) => [mail.personId, mail])).values()];

  return (
    <ListRow mark={<IconTile icon={icon} tone={tone} />}>
      <Row spread>
        <Strong>{title}</Strong>
        <Muted>
          <time dateTime={at}>{times.dateTime(at)}</time>
        </Muted>
      </Row>
      {!alone && (
        <>
          <Muted>To {listNames(people)}</Muted>
          <div className={styles.outcomes}>
            {Object.entries(outcomes).map(([outcome, [word, tone]]) => {
              const { length } = round.filter((mail) => mail.outcome === outcome);
              return (
                length > 0 && <Badge key={outcome} tone={tone}>{`${length} ${word.toLowerCase()}`}</Badge>
              );
            })}
            <Button
              size="small"
              variant="ghost"
              aria-expanded={unfolded}
              onClick={() => setUnfolded(!unfolded)}
            >
              {unfolded ? 'Hide messages' : 'Show each message'}
            </Button>
          </div>
        </>
      )}
      {shown.length > 0 && (
        <ul className={styles.mails} data-alone={alone}>
          {shown.map((mail) => (
            <MailLine key={mail.id} mail={mail} />
          ))}
        </ul>
      )}
    </ListRow>
  );
}

function MailLine({ mail }: { mail: Mail }) {
  const { reader, fullName, address, outcome } = mail;
  const [word, tone] = outcomes[outcome];
  const who = reader === 'guardian' ? `Guardian of ${fullName}` : fullName;
  return (
    <li>
      <div className={styles.mail}>
        <span>
          <bdi>{who}</bdi> <Muted>{address}</Muted>
        </span>
        <Badge tone={tone}>{word}</Badge>
      </div>
      {outcome !== 'sent' && <Muted>{explainFault(mail)}</Muted>}
    </li>
  );
}
