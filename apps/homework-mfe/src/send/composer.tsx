import { Alert, Button, Loading, onDemand } from '@chalkpost/ui';
import { Send } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useWallClock } from '../dates/use-wall-clock';
import { newBatch } from './batch';
import type { Choices, Choose } from './choices';
import { describeAction, propose } from './proposal';
import type { Usual } from './requests';
import { SendKey } from './send-key';
import styles from './send.module.css';
import { useContent, type EarlierHomework } from './use-content';
import { useSending } from './use-sending';
import { useWarnings } from './warnings';
import { What } from './what/what';
import { When } from './when/when';
import { Who } from './who/who';

const Unfinished = onDemand(() => import('./unfinished'), 'Unfinished', <Loading />);

interface ComposerProps {
  choices: Choices;
  choose: Choose;
  usual: Usual;
  earlier?: EarlierHomework;
}

export function Composer({ choices, choose, usual, earlier }: ComposerProps): ReactNode {
  const content = useContent(choices, usual.keep, earlier);
  const { command, recipients, report, exit } = useSending(choices, choose, content);
  const proposal = propose(choices, recipients, usual, useWallClock().now);
  const { checking, warnings } = useWarnings({ choices, choose, content, proposal, recipients, report });
  const [hasTried, setHasTried] = useState(false);
  const searchArea = useRef<HTMLDivElement>(null);

  if (exit) return <Navigate to={exit} replace />;
  if (command.unfinished)
    return <Unfinished batch={command.unfinished} command={command} recipients={recipients} />;

  const isWaiting = usual.isLoading || content.isLoading || recipients.isLoading || checking;
  const isOverlapOpen = proposal.overlap !== undefined && proposal.overlap !== choices.acceptedOverlap;
  const problem =
    content.problem ??
    proposal.problem ??
    (isOverlapOpen
      ? 'Give those groups the same due day, or tick “Send it to them more than once”.'
      : undefined);

  function askWho() {
    if (recipients.count > 0) return;
    searchArea.current?.querySelector('input')?.focus();
    searchArea.current?.scrollIntoView({ block: 'center' });
  }

  function sendIfComplete() {
    setHasTried(Boolean(problem));
    if (problem) askWho();
    else command.run(newBatch(content.title, content.subject, proposal.sendings));
  }

  function send() {
    if (isWaiting) return;
    if (choices.picked) sendIfComplete();
    else content.fields.current?.ifValid(sendIfComplete);
  }

  // This is no `form`, since Enter in a one-line field would then send half-written homework to a class.
  return (
    <div className={styles.composer}>
      <div className={styles.columns}>
        <What choices={choices} choose={choose} content={content} onPlan={askWho} />
        <Who
          choices={choices}
          choose={choose}
          usual={usual}
          proposal={proposal}
          recipients={recipients}
          searchArea={searchArea}
        />
        <When choices={choices} choose={choose} content={content} proposal={proposal} />
      </div>
      <div className={styles.footer}>
        <div className={styles.warnings} role="group" aria-label="Warnings" tabIndex={0}>
          {hasTried && problem && !isWaiting && <Alert tone="danger">{problem}</Alert>}
          {warnings}
        </div>
        <Button variant="primary" icon={Send} busy={command.isPending || isWaiting} onClick={send}>
          <span className={styles.action}>{describeAction(proposal, recipients)}</span>
        </Button>
        <SendKey onPress={send} />
      </div>
    </div>
  );
}
