import { answer, api, useCommand } from '@chalkpost/api-client';
import { counted, zoneName } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Button, FailureAlert, Row, Section, Stack } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';

const list = new Intl.ListFormat('en');

/** It goes by what is scheduled, and not by the saving of a form, so a teacher who has passed it by finds it here again. */
export function ZoneOffer({ timeZone }: { timeZone: string }): ReactNode {
  const { notify } = useShell();
  const [declinedFor, setDeclinedFor] = useState<string>();
  const [zoneOnArrival] = useState(timeZone);
  const zone = zoneName(timeZone);
  const { data } = useQuery({
    queryKey: ['/schedules/other-zones', timeZone],
    queryFn: () => answer(api.GET('/schedules/other-zones')),
  });
  const move = useCommand((_: string, headers) => api.POST('/schedules/move-to-own-zone', { headers }), {
    repeatable: true,
    onSuccess: () => notify({ tone: 'success', message: `Scheduled homework moved to ${zone}` }),
  });
  if (!data?.timeZones.length || declinedFor === timeZone) return null;

  const [instances, runs] = [data.instanceIds.length, data.runIds.length];
  const what = [
    ...(instances > 0 ? [`${counted(instances, 'piece')} of scheduled homework`] : []),
    ...(runs > 0 ? [runs === 1 ? '1 plan or repeat' : `${runs} plans and repeats`] : []),
  ];
  return (
    <Section title="Move Scheduled Homework?">
      <Stack>
        <p role="status">
          {list.format(what)} still {instances + runs === 1 ? 'goes' : 'go'} by the clock in{' '}
          {list.format(data.timeZones.map(zoneName))}. Moving keeps the dates and times, so 09:00 becomes
          09:00 in {zone}. If a send time has already passed there, that homework is sent at once. What has
          been sent stays as it is.
        </p>
        <FailureAlert error={move.error} />
        <div ref={timeZone === zoneOnArrival ? undefined : reveal}>
          <Row>
            <Button variant="primary" busy={move.isPending} onClick={() => move.run(timeZone)}>
              Move to My Zone
            </Button>
            <Button onClick={() => setDeclinedFor(timeZone)}>Leave As It Is</Button>
          </Row>
        </div>
      </Stack>
    </Section>
  );
}

/** On a phone the offer appears below the edge of the screen, or under the notice that the profile is saved. */
function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: 'center' });
}
