import { instanceAddress } from '@chalkpost/contract';
import { Page } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { backToHomework } from '../back-to-homework';
import { LoadedPage } from '../loaded-page';
import { targetName } from '../status/target-name';
import { useInstance } from '../use-instance';
import { CorrectionForm } from './correction-form';

export function CorrectPage(): ReactNode {
  const query = useInstance(useParams().instanceId ?? '');
  return (
    <LoadedPage
      query={query}
      title="Correct Homework"
      failure="Failed to fetch the homework"
      back={backToHomework}
    >
      {(instance) => (
        <Page
          title="Correct Homework"
          subtitle={`For ${targetName(instance)}. ${instance.isReusable ? 'The reusable homework and its other copies keep their text' : 'What has been handed in stays'}`}
          back={{ to: instanceAddress(instance), label: 'Back to Details' }}
          narrow={instance.type !== 'worksheet' || undefined}
        >
          <CorrectionForm key={instance.id} instance={instance} />
        </Page>
      )}
    </LoadedPage>
  );
}
