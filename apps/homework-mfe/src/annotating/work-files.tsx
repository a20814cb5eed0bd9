import type { FileInfo } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import { ShownFiles } from '../files/shown-files';

interface WorkFilesProps {
  instanceId: string;
  personId: string;
  files: FileInfo[];
  editable: boolean;
  /** A file's name often holds the student's. */
  hideNames?: boolean;
}

export function WorkFiles({ files, hideNames }: WorkFilesProps): ReactNode {
  const shown = hideNames ? files.map((file, index) => ({ ...file, name: `File ${index + 1}` })) : files;
  return <ShownFiles files={shown} />;
}
