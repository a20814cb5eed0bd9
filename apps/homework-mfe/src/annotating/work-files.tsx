import type { FileInfo } from '@chalkpost/api-client';
import { Alert, Button } from '@chalkpost/ui';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { FileLink, FileRow, FileRows } from '../files/file-rows';
import { Media, numbered, ShownFiles } from '../files/shown-files';
import styles from './annotating.module.css';
import { FilePages } from './file-pages';
import { NotSaved } from './not-saved';
import { hasPages } from './opening/open-file';
import type { WorkId } from './saving/requests';
import { useInk } from './saving/use-ink';
import { Toolbar } from './toolbar';
import { useTools } from './tools';

interface WorkFilesProps extends WorkId {
  files: FileInfo[];
  editable: boolean;
  /** A file's name often holds the student's. */
  hideNames?: boolean;
}

/** A hand-in's files in place, with the teacher's ink on its photos and PDFs. */
export function WorkFiles({ files, hideNames, ...props }: WorkFilesProps): ReactNode {
  const named = hideNames ? files.map((file, index) => ({ ...file, name: `File ${index + 1}` })) : files;
  if (!files.some(hasPages)) return <ShownFiles files={named} />;
  return <FilesWithInk key={`${props.instanceId} ${props.personId}`} files={numbered(named)} {...props} />;
}

function FilesWithInk({ instanceId, personId, files, editable }: WorkFilesProps) {
  const editor = useInk({ instanceId, personId });
  const [tools, changeTools] = useTools();
  const [zoom, setZoom] = useState(1);
  const viewing = { editor, tools, zoom, editable };

  /** While the focus is here, the key belongs to the ink and not to the marks. */
  function onKeyDown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    if (key.toLowerCase() !== 'z' || !(ctrlKey || metaKey) || shiftKey || !editable || !editor.undo) return;
    event.preventDefault();
    event.stopPropagation();
    editor.undo();
  }

  return (
    <div className={styles.workFiles} onKeyDown={onKeyDown}>
      <div className={styles.top}>
        <Toolbar {...viewing} onTools={changeTools} onZoom={setZoom} />
        {editable && <NotSaved what="The newest ink" {...editor} />}
      </div>
      {editor.loadFailure && (
        <Alert
          tone="danger"
          action={
            <Button size="small" onClick={editor.reload}>
              Try Again
            </Button>
          }
        >
          The ink could not be loaded. {editor.loadFailure.message}
        </Alert>
      )}
      <FileRows>
        {files.map((file) => (
          <FileRow
            key={file.id}
            above={
              hasPages(file) ? <FilePages file={file} {...viewing} /> : !file.removed && <Media file={file} />
            }
          >
            <FileLink file={file} />
          </FileRow>
        ))}
      </FileRows>
    </div>
  );
}
