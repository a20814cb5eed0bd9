import { randomKey, type FileInfo } from '@chalkpost/api-client';
import { limits, MEGABYTE } from '@chalkpost/contract';
import {
  Alert,
  Button,
  ConfirmDialog,
  FailureAlert,
  FileInput,
  IconButton,
  Muted,
  Row,
  Stack,
} from '@chalkpost/ui';
import { useQueryClient } from '@tanstack/react-query';
import { Mic, Paperclip, Square, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { FileLink, FileRow, FileRows } from '../files/file-rows';
import { Media, numbered } from '../files/shown-files';
import { NotSaved } from './not-saved';
import {
  annotationsKey,
  removeFeedbackFile,
  sendFeedbackFile,
  useAnnotations,
  type WorkId,
} from './saving/requests';
import { useUnsaved } from './saving/save-queue';
import { useFailureNotice } from './saving/use-failure-notice';
import { useWorkQueues } from './saving/use-work-queues';
import { useRecorder } from './use-recorder';

/** The spoken comments and files for one student. A recording ends with its student, and is saved for them. */
export function FeedbackFiles({ instanceId, personId }: WorkId): ReactNode {
  return <OwnFeedbackFiles key={`${instanceId} ${personId}`} work={{ instanceId, personId }} />;
}

function OwnFeedbackFiles({ work }: { work: WorkId }) {
  const client = useQueryClient();
  const saved = useAnnotations(work);
  const { files: queue } = useWorkQueues(work);
  const { items: unsaved, failure } = useUnsaved(queue);
  const onFailure = useFailureNotice('A recording or file');
  const [removing, setRemoving] = useState<FileInfo>();
  const chooser = useRef<HTMLInputElement>(null);
  const recorder = useRecorder((file) => add(file, true));
  const { seconds } = recorder;

  function add(file: File, spoken: boolean) {
    const key = randomKey();
    async function send() {
      if (file.size > limits.fileBytes)
        throw new Error(`A file can have at most ${limits.fileBytes / MEGABYTE} MB.`);
      await sendFeedbackFile(work, file, spoken, key);
      await client.invalidateQueries({ queryKey: annotationsKey(work) });
    }
    queue.add({ item: file, send, onFailure });
  }

  return (
    <Stack gap={2}>
      <FileRows>
        {numbered(saved.data?.files ?? []).map((file) => (
          <FileRow
            key={file.id}
            above={file.mediaType.startsWith('audio/') && <Media file={file} />}
            end={<IconButton icon={Trash2} label={`Remove ${file.name}`} onClick={() => setRemoving(file)} />}
          >
            <FileLink file={file} />
          </FileRow>
        ))}
        {unsaved.map(({ name }, at) => (
          <FileRow key={at}>
            <bdi>{name}</bdi>
            <Muted>{failure ? 'Not saved' : 'Saving...'}</Muted>
          </FileRow>
        ))}
      </FileRows>
      {!saved.data && <FailureAlert error={saved.error} />}
      <NotSaved
        what={`“${unsaved[0]?.name}”`}
        failure={failure}
        retry={queue.retry}
        discard={() => queue.discard(1)}
      />
      {recorder.failure && <Alert tone="danger">{recorder.failure}</Alert>}
      <Row>
        {seconds === undefined ? (
          <Button size="small" icon={Mic} onClick={recorder.start}>
            Record a Comment
          </Button>
        ) : (
          <Button size="small" variant="danger" icon={Square} onClick={recorder.stop}>
            Stop and Save ({Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')})
          </Button>
        )}
        {seconds === undefined ? (
          <Button size="small" icon={Paperclip} onClick={() => chooser.current?.click()}>
            Attach a File
          </Button>
        ) : (
          <Button size="small" variant="ghost" onClick={recorder.cancel}>
            Discard Recording
          </Button>
        )}
      </Row>
      <FileInput
        ref={chooser}
        multiple
        aria-label="Files for the student"
        onFiles={(files) => files.forEach((file) => add(file, false))}
      />
      {removing && (
        <ConfirmDialog
          title="Remove from Feedback"
          question={`Delete “${removing.name}”? The student will no longer see it, and this cannot be undone.`}
          confirmLabel="Remove"
          send={() => removeFeedbackFile(work, removing.id)}
          done={{ message: 'Removed from the feedback' }}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </Stack>
  );
}
