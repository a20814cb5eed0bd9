import { answer, api } from '@chalkpost/api-client';
import { Badge, Button, lazyDialog, Loaded, Muted, Progress, Row, Section, Stack } from '@chalkpost/ui';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Headline } from '../headline';
import { describeBytes } from './describe-bytes';

const MakeRoomDialog = lazyDialog(() => import('./make-room-dialog'), 'MakeRoomDialog');

/** Students' uploads stop at nine tenths, so the warning comes before that. */
const NEARLY_FULL = 0.8;

export const storageQuery = queryOptions({
  queryKey: ['/storage'],
  queryFn: () => answer(api.GET('/storage')),
});

export function Storage(): ReactNode {
  const query = useQuery(storageQuery);
  const [makingRoom, setMakingRoom] = useState(false);
  return (
    <Section title="Storage">
      <Loaded query={query} failure="Failed to load your storage">
        {({ usedBytes, maxBytes, maxBytesPerStudent }) => (
          <Stack gap={2}>
            <Row spread>
              <Row>
                <Headline after={`/ ${maxBytes === null ? '∞' : describeBytes(maxBytes)}`}>
                  {describeBytes(usedBytes)}
                </Headline>
                {maxBytes !== null && usedBytes >= maxBytes * NEARLY_FULL && (
                  <Badge tone="warning">{usedBytes >= maxBytes ? 'Full' : 'Nearly full'}</Badge>
                )}
              </Row>
              <Button size="small" onClick={() => setMakingRoom(true)}>
                Make Room
              </Button>
            </Row>
            <Progress label="Storage used" value={Math.min(usedBytes, maxBytes ?? 0)} max={maxBytes ?? 0} />
            <Muted>
              Your attachments and your students’ files. One student can store{' '}
              {describeBytes(maxBytesPerStudent)}.
              {maxBytes !== null && ' The last tenth is kept for your own files.'}
            </Muted>
          </Stack>
        )}
      </Loaded>
      {makingRoom && <MakeRoomDialog onClose={() => setMakingRoom(false)} />}
    </Section>
  );
}
