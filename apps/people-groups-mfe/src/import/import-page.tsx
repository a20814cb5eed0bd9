import { Alert, Page, Stack, useSubject } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { groups } from '../address/subjects';
import { ImportPreview } from './import-preview';
import type { Source } from './import-request';
import { SourcePicker } from './source-picker';

export function ImportPage(): ReactNode {
  const groupId = useSearchParams()[0].get('group') ?? undefined;
  const [source, setSource] = useState<Source>();
  // Kept here, so that it is still there to be fixed after a refusal.
  const [pasted, setPasted] = useState('');
  const back = groupId
    ? { to: `/groups?members=${groupId}`, label: 'Members' }
    : { to: '/people', label: 'People' };

  return (
    <Page
      title="Import People"
      subtitle="Add people, or bring your lists up to date. You see a preview first."
      back={back}
    >
      <Stack>
        {groupId && <TargetGroup id={groupId} />}
        {source ? (
          <ImportPreview
            key={source.key}
            source={source}
            groupId={groupId}
            doneAt={back.to}
            onRestart={() => setSource(undefined)}
          />
        ) : (
          <SourcePicker pasted={pasted} onPasted={setPasted} onPicked={setSource} />
        )}
      </Stack>
    </Page>
  );
}

function TargetGroup({ id }: { id: string }) {
  const { data, error } = useSubject(groups, id);
  if (error) return <Alert tone="danger">{error.message}</Alert>;
  return data && <Alert tone="info">Everybody on the list joins {data.name}.</Alert>;
}
