import { counted } from '@chalkpost/contract';
import { unlessAutomatic, type EventTable } from '@chalkpost/kernel/rules';
import type { RemovalEvent } from './removal.rules';
import type { FileEvent } from './upload.rules';

export const fileEvents = {
  FileUploaded: {
    upcasters: [],
    jobs: [],
    addsFiles: ({ data, text }) => [{ id: data.fileId, size: data.size, digest: text.digest }],
    label: 'File uploaded',
    kind: 'act',
    history: ({ text }, say) => `${say.who} uploaded the file "${text.name}"`,
    activity: null,
  },
} satisfies EventTable<FileEvent>;

export const removalEvents = {
  FilesRemoved: {
    upcasters: [],
    jobs: [],
    removesFiles: ({ fileIds }) => fileIds,
    label: 'Files removed',
    kind: unlessAutomatic,
    history: ({ data }, say) => `${say.who} removed ${counted(data.fileIds.length, 'file')}`,
    activity: null,
  },
} satisfies EventTable<RemovalEvent>;
