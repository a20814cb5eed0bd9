import type { StoredFile } from '@chalkpost/files/rules';
import type { EventTable, Phrases } from '@chalkpost/kernel/rules';
import type { FileReference } from '@chalkpost/rules';
import type { AnnotationEvent, WorkId } from './annotations.rules';

export const annotationEvents = {
  PagePictured: {
    upcasters: [],
    jobs: [],
    addsFiles: ({ data, personal }) => inFolder(data, personal?.picture),
    label: 'Page copied for ink',
    kind: 'other-step',
    history: ({ data }, say) => `Page ${data.page} of ${theWork(data, say)} was copied, to be drawn on`,
    activity: null,
  },
  InkChanged: {
    upcasters: [],
    jobs: [],
    label: 'Ink changed',
    kind: 'act',
    history: ({ data }, say) => {
      const page = `page ${data.page} of ${theWork(data, say)}`;
      if (data.added > 0)
        return `${say.who} ${data.removed > 0 ? 'changed the ink on' : 'added ink to'} ${page}`;
      return `${say.who} ${data.removed > 0 ? 'erased ink from' : 'rotated'} ${page}`;
    },
    activity: null,
  },
  FeedbackFileAdded: {
    upcasters: [],
    jobs: [],
    addsFiles: ({ data, personal }) => inFolder(data, personal?.file),
    label: 'Recording or file added to feedback',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} added ${data.spoken ? 'a spoken comment' : 'a file'} to the feedback on ${theWork(data, say)}`,
    activity: null,
  },
  FeedbackFileRemoved: {
    upcasters: [],
    jobs: [],
    removesFiles: ({ fileId }) => [fileId],
    label: 'Recording or file removed from feedback',
    kind: 'act',
    history: ({ data }, say) =>
      `${say.who} removed a recording or file from the feedback on ${theWork(data, say)}`,
    activity: null,
  },
} satisfies EventTable<AnnotationEvent>;

function theWork({ instanceId, personId }: WorkId, say: Phrases): string {
  return `${say.name(personId)}’s work for ${say.title(instanceId)}`;
}

function inFolder({ personId }: WorkId, file?: StoredFile): FileReference[] {
  return file ? [{ id: file.id, personId, size: file.size, digest: file.digest }] : [];
}
