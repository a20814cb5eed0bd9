import { Alert, Button, FailureAlert, Muted, Row, Section, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { Batch } from './batch';
import { describeSent } from './outcome';
import type { Recipients } from './requests';
import { nameAudiences } from './sendings';
import type { BatchCommand } from './use-batch';

interface UnfinishedProps {
  batch: Batch;
  command: BatchCommand;
  recipients: Recipients;
}

/** Stands in for the form, since a changed request would be a new one, and could send the homework a second time. */
export function Unfinished({ batch, command, recipients }: UnfinishedProps): ReactNode {
  const sent = describeSent(batch, recipients);
  const open = batch.sendings.filter(({ id }) => !id);
  return (
    <Section title={`“${batch.title}” is not confirmed`}>
      <Stack>
        <FailureAlert error={command.error} />
        {sent && <Alert tone="success">{sent}.</Alert>}
        {open.length > 0 && <p>It may not have been sent to {nameAudiences(open, recipients)}.</p>}
        <Row>
          <Button variant="primary" autoFocus busy={command.isPending} onClick={() => command.run(batch)}>
            Finish Sending
          </Button>
          <Button disabled={command.isPending} onClick={command.abandon}>
            Back to the Form
          </Button>
        </Row>
        <Muted>
          Finishing sends nothing twice. If you go back instead, look in Sent before you send it again.
        </Muted>
      </Stack>
    </Section>
  );
}
