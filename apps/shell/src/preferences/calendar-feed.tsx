import { answer, api, useCommand } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import {
  Button,
  ConfirmDialog,
  copyFrom,
  FailureAlert,
  Loaded,
  Muted,
  Row,
  Section,
  Stack,
  TextArea,
} from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { CalendarPlus, Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';

export function CalendarFeed(): ReactNode {
  const feed = useQuery({ queryKey: ['/calendar-feed'], queryFn: () => answer(api.GET('/calendar-feed')) });
  return (
    <Section title="Calendar Feed">
      <Stack>
        <Muted>
          Your due dates in your own calendar, with the coming steps of plans and repeats. Whoever has the
          address can see titles, groups and the names of students with a due date of their own.
        </Muted>
        <Loaded query={feed} failure="Your calendar feed could not be loaded">
          {({ url }) => (url ? <Address url={url} /> : <TurnOn />)}
        </Loaded>
      </Stack>
    </Section>
  );
}

function TurnOn(): ReactNode {
  const { notify } = useShell();
  const turnOn = useCommand((_, headers) => api.POST('/calendar-feed', { headers }), {
    onSuccess: () => notify({ tone: 'success', message: 'Your calendar feed is on.' }),
  });
  return (
    <>
      <FailureAlert error={turnOn.error} />
      <Row>
        <Button icon={CalendarPlus} busy={turnOn.isPending} onClick={() => turnOn.run()}>
          Turn On Feed
        </Button>
      </Row>
    </>
  );
}

function Address({ url }: { url: string }): ReactNode {
  const { notify } = useShell();
  const field = useRef<HTMLTextAreaElement>(null);
  const [asking, setAsking] = useState<'replace' | 'turn-off'>();
  const close = () => setAsking(undefined);

  async function copy() {
    if (field.current && (await copyFrom(field.current))) notify({ tone: 'success', message: 'Copied.' });
    else notify({ tone: 'error', message: 'Your browser refused. Copy the selected address yourself.' });
  }

  return (
    <>
      <TextArea
        ref={field}
        label="Secret Address"
        hint="In your calendar, subscribe to this address. A calendar can take a day to show a change."
        readOnly
        spellCheck={false}
        value={url}
      />
      <Row>
        <Button icon={Copy} onClick={() => void copy()}>
          Copy
        </Button>
        <Button onClick={() => setAsking('replace')}>Replace Address</Button>
        <Button onClick={() => setAsking('turn-off')}>Turn Off Feed</Button>
      </Row>
      {asking === 'replace' && (
        <ConfirmDialog
          title="Replace Address"
          question="The present address stops working, and each calendar has to subscribe to the new one."
          confirmLabel="Replace"
          send={(headers) => api.POST('/calendar-feed/replace', { headers })}
          done={{ message: 'Your calendar feed has a new address.' }}
          onClose={close}
        />
      )}
      {asking === 'turn-off' && (
        <ConfirmDialog
          title="Turn Off Feed"
          question="The address stops working for good. Calendars may keep what they have already fetched."
          confirmLabel="Turn Off"
          send={(headers) => api.DELETE('/calendar-feed', { headers })}
          done={{ message: 'Your calendar feed is off.' }}
          onClose={close}
        />
      )}
    </>
  );
}
