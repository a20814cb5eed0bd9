import type { FileInfo } from '@chalkpost/api-client';
import { Loading, onDemand } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { numbered, ShownFiles } from '../files/shown-files';
import { hasPages } from './opening/has-pages';
import type { WorkId } from './saving/requests';

const FilesWithInk = onDemand(() => import('./files-with-ink'), 'FilesWithInk', <Loading />);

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
