import { counted } from '@chalkpost/contract';
import type { EventTable } from '@chalkpost/kernel/rules';
import type { RemovalEvent } from './removal.rules';
import type { FileEvent } from './upload.rules';

export const fileEvents = {
  FileUploaded: {
    upcasters: [],
    jobs: [],
    addsFiles: ({ data, text }) => [{ id: data.fileId, size: data.size, digest: text.digest }],
    label: 'File uploaded',
    history: ({ text }) => `The file "${text.name}" was uploaded`,
    activity: null,
  },
} satisfies EventTable<FileEvent>;

export const removalEvents = {
  FilesRemoved: {
    upcasters: [],
    jobs: [],
    removesFiles: ({ fileIds }) => fileIds,
    label: 'Files removed',
    history: ({ data: { fileIds } }) => `${counted(fileIds.length, 'file was', 'files were')} removed`,
    activity: null,
  },
} satisfies EventTable<RemovalEvent>;
