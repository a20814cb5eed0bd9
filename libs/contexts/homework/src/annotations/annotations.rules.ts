import type { Ink, InkChange, PageSize, Rotation } from '@chalkpost/contract';
import { withoutDigest, type StoredFile } from '@chalkpost/files/rules';
import type { Recorded, StreamKind } from '@chalkpost/rules';

export interface WorkId {
  instanceId: string;
  personId: string;
}

/** A page of a file that was handed in. A photo has only page 1. */
export interface PageId {
  fileId: string;
  page: number;
}

/** When the newest hand-in was made, as the teacher added this. Null for work on paper. */
export interface Answering {
  submittedAt: string | null;
}

export type AnnotationEvent =
  | { type: 'PagePictured'; data: WorkId & PageId & PageSize; personal: { picture: StoredFile } | null }
  | {
      type: 'InkChanged';
      data: WorkId & PageId & Answering & { added: number; removed: number };
      personal: InkChange | null;
    }
  | {
      type: 'FeedbackFileAdded';
      data: WorkId & Answering & { spoken: boolean };
      personal: { file: StoredFile } | null;
    }
  | { type: 'FeedbackFileRemoved'; data: WorkId & { fileId: string } };

export interface AnnotatedPage extends PageId {
  rotation: Rotation;
  /** The page as the teacher's browser showed it, and the size in which its ink is measured. */
  picture?: PageSize & { file: StoredFile };
  ink: (Ink & Answering)[];
}

export interface FeedbackFile extends StoredFile, Answering {
  spoken: boolean;
  addedAt: string;
}

export interface Annotations {
  pages: AnnotatedPage[];
  files: FeedbackFile[];
}

export interface AnnotationState extends Annotations {
  of?: WorkId;
  removedFileIds: string[];
  /** Erased ink stays in the log, so the budget counts all that was ever added. */
  spent: { changes: number; values: number };
}

/** One for each instance and person, since the instance's own stream is loaded for every classmate. */
export const annotationStream: StreamKind<AnnotationState, AnnotationEvent> = {
  name: 'annotations',
  initial: { pages: [], files: [], removedFileIds: [], spent: { changes: 0, values: 0 } },
  evolve: (state, event) => ({
    ...state,
    of: { instanceId: event.data.instanceId, personId: event.data.personId },
    ...changedBy(event, state),
  }),
};

function changedBy(event: Recorded<AnnotationEvent>, state: AnnotationState): Partial<AnnotationState> {
  const { personId } = event.data;
  if (event.type === 'FeedbackFileRemoved') {
    const { fileId } = event.data;
    return {
      files: state.files.filter(({ id }) => id !== fileId),
      removedFileIds: [...state.removedFileIds, fileId],
    };
  }
  if (!event.personal) return {};
  switch (event.type) {
    case 'FeedbackFileAdded': {
      const { spoken, submittedAt } = event.data;
      const file = { ...withoutDigest(event.personal.file), personId };
      return { files: [...state.files, { ...file, spoken, submittedAt, addedAt: event.occurredAt }] };
    }
    case 'PagePictured': {
      const { width, height } = event.data;
      const picture = { width, height, file: { ...withoutDigest(event.personal.picture), personId } };
      return withPage(state, { ...pageOf(state, event.data), picture });
    }
    case 'InkChanged': {
      const page = pageOf(state, event.data);
      const { add = [], remove = [], rotation = page.rotation } = event.personal;
      const added = add.map((ink) => ({ ...ink, submittedAt: event.data.submittedAt }));
      const ink = [...page.ink.filter(({ id }) => !remove.includes(id)), ...added];
      const spent = { changes: state.spent.changes + 1, values: state.spent.values + valuesIn(add) };
      return { ...withPage(state, { ...page, rotation, ink }), spent };
    }
  }
}

export function pageOf({ pages }: Annotations, { fileId, page }: PageId): AnnotatedPage {
  const found = pages.find((each) => each.fileId === fileId && each.page === page);
  return found ?? { fileId, page, rotation: 0, ink: [] };
}

function withPage({ pages }: Annotations, changed: AnnotatedPage): Pick<Annotations, 'pages'> {
  const others = pages.filter(({ fileId, page }) => fileId !== changed.fileId || page !== changed.page);
  return { pages: [...others, changed] };
}

/** Coordinates and characters. */
export function valuesIn(ink: Ink[]): number {
  return ink.reduce((sum, { points, text = '' }) => sum + points.length + text.length, 0);
}

export function joinedAnnotations(parts: Annotations[]): Annotations {
  return { pages: parts.flatMap(({ pages }) => pages), files: parts.flatMap(({ files }) => files) };
}

export interface AnnotationCounts {
  inkedPages: number;
  recordings: number;
  files: number;
}

export function countAnnotations({ pages, files }: Annotations): AnnotationCounts {
  const recordings = files.filter(({ spoken }) => spoken).length;
  return {
    inkedPages: pages.filter(({ ink }) => ink.length > 0).length,
    recordings,
    files: files.length - recordings,
  };
}
