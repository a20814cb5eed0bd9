import { answer, api } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Alert, ConfirmDialog, Loaded, TextField } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { describeBytes } from './describe-bytes';

export function MakeRoomDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [before, setBefore] = useState('');
  const query = useQuery({
    queryKey: ['/storage/old-files', before],
    queryFn: () => answer(api.GET('/storage/old-files', { params: { query: { before } } })),
    enabled: before !== '',
  });
  return (
    <ConfirmDialog
      title="Make Room"
      question="Removes students’ files from work that is done or canceled, and attachments that you no longer use. Answers, feedback and scores stay."
      confirmLabel="Remove Files"
      incomplete={!query.data?.files}
      choice={before}
      send={(headers) => answer(api.POST('/storage/remove-old-files', { body: { before }, headers }))}
      done={{ message: 'Files removed' }}
      onClose={onClose}
    >
      <TextField
        label="Homework due before"
        type="date"
        value={before}
        onChange={(event) => setBefore(event.target.value)}
      />
      {before !== '' && (
        <Loaded query={query} failure="Failed to count the files">
          {({ files, bytes }) =>
            files === 0 ? (
              <p role="status">There is nothing to remove. Choose a later day, or mark work as done first.</p>
            ) : (
              <Alert tone="warning">
                This removes {counted(files, 'file')} and frees {describeBytes(bytes)}. It cannot be undone,
                so download your account first if you want a copy.
              </Alert>
            )
          }
        </Loaded>
      )}
    </ConfirmDialog>
  );
}
