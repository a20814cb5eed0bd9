import { useShell } from '@chalkpost/shell-contract';
import { useEffect, useRef, useState } from 'react';
import type { Outcome } from './batch';
import { recipientIds, type Choices, type Choose } from './choices';
import { addressAfter, choicesLeft, reportOn, type Report } from './outcome';
import { useRecipients, type Recipients } from './requests';
import { idsIn } from './sendings';
import { useBatch, type BatchCommand } from './use-batch';
import type { Content } from './use-content';

interface SendingState {
  command: BatchCommand;
  recipients: Recipients;
  /** Of the last try, if some of it was refused. */
  report?: Report;
  /** Where to go, once everything is sent. */
  exit?: string;
}

export function useSending(choices: Choices, choose: Choose, { draft }: Content): SendingState {
  const { notify } = useShell();
  const [result, setResult] = useState<Pick<SendingState, 'report' | 'exit'>>({});
  const command = useBatch(settle);
  const recipients = useRecipients(
    command.unfinished ? idsIn(command.unfinished.sendings) : recipientIds(choices),
  );

  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  function settle(outcome: Outcome) {
    const { batch, refused } = outcome;
    const report = reportOn(outcome, recipients);
    const isStored = 'assignmentId' in batch.subject;
    // A batch that another tab left unfinished has nothing to do with this tab's draft.
    if (isStored && !choices.picked && draft.values.title.trim() === batch.title) draft.discard();

    if (report.sent && (refused.length === 0 || !isOpen.current))
      notify({ tone: 'success', message: report.sent });
    if (refused.length === 0) return setResult({ exit: addressAfter(batch) });
    if (!isOpen.current) return report.refusals.forEach(({ message }) => notify({ tone: 'error', message }));
    setResult({ report });
    if (report.sent ?? isStored) choose(choicesLeft(outcome));
  }

  return { command, recipients, ...result };
}
