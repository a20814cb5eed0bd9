import type { FileInfo } from '@chalkpost/api-client';
import { Alert, Button } from '@chalkpost/ui';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { FileLink, FileRow, FileRows } from '../files/file-rows';
import { Media } from '../files/shown-files';
import styles from './annotating.module.css';
import { FilePages } from './file-pages';
import { NotSaved } from './not-saved';
import { hasPages } from './opening/has-pages';
import type { WorkId } from './saving/requests';
import { useInk } from './saving/use-ink';
import { Toolbar } from './toolbar';
import { useTools } from './tools';

interface FilesWithInkProps extends WorkId {
  files: FileInfo[];
  editable: boolean;
}

export function FilesWithInk({ instanceId, personId, files, editable }: FilesWithInkProps): ReactNode {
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
