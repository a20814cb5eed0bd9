import { useInstallation } from '@chalkpost/api-client';
import { limits, MEGABYTE } from '@chalkpost/contract';
import { Button, FieldGroup, FileInput, IconButton, Muted, Progress } from '@chalkpost/ui';
import { Paperclip, RotateCw, X } from 'lucide-react';
import { useRef, type DragEvent, type ReactNode } from 'react';
import { FileLink, FileRow, FileRows } from '../files/file-rows';
import styles from './editor.module.css';
import type { HomeworkDraft } from './use-homework-draft';
import { unsettledUploads, type Upload, type Uploads } from './use-uploads';

export function AttachmentsField({ draft }: { draft: HomeworkDraft }): ReactNode {
  const { text, uploads, detach } = draft;
  const chooser = useRef<HTMLInputElement>(null);
  const allowance =
    useInstallation()?.studentLinks === false
      ? `Up to ${limits.files} files. They must fit in the email: ${limits.attachedBytes.withoutLinks / MEGABYTE} MB together.`
      : `Up to ${limits.files} files of ${limits.fileBytes / MEGABYTE} MB each. Large ones go as links.`;
  const unsettled = unsettledUploads(uploads);

  function drop(event: DragEvent) {
    event.preventDefault();
    uploads.add([...event.dataTransfer.files]);
  }

  return (
    <FieldGroup label="Attachments" optional>
      <FileRows>
        {text.attachments.map((file) => (
          <FileRow
            key={file.id}
            end={<IconButton icon={X} label={`Remove ${file.name}`} onClick={() => detach(file.id)} />}
          >
            <FileLink file={file} />
          </FileRow>
        ))}
        {uploads.list.map((upload) => (
          <UploadRow key={upload.key} upload={upload} uploads={uploads} />
        ))}
      </FileRows>
      {unsettled && <Muted>{unsettled}</Muted>}
      <div className={styles.dropZone} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <Button size="small" icon={Paperclip} onClick={() => chooser.current?.click()}>
          Attach Files
        </Button>
        <Muted>{allowance}</Muted>
        <FileInput ref={chooser} multiple onFiles={uploads.add} />
      </div>
    </FieldGroup>
  );
}

function UploadRow({ upload, uploads }: { upload: Upload; uploads: Uploads }) {
  const { file, bytesSent, failure, canRetry } = upload;

  function retry() {
    uploads.remove(upload);
    uploads.add([file]);
  }

  const end = (
    <>
      {canRetry && <IconButton icon={RotateCw} label={`Try ${file.name} again`} onClick={retry} />}
      <IconButton icon={X} label={`Remove ${file.name}`} onClick={() => uploads.remove(upload)} />
    </>
  );
  return (
    <FileRow end={end}>
      <bdi>{file.name}</bdi>
      {failure ? (
        <span role="alert" className={styles.failure}>
          {failure}
        </span>
      ) : (
        <Progress label={`Uploading ${file.name}`} value={bytesSent} max={file.size} />
      )}
    </FileRow>
  );
}
