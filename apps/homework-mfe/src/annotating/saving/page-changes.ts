import type { AnnotatedPage } from '@chalkpost/api-client';
import type { InkChange, PageSize } from '@chalkpost/contract';
import type { PageId } from './requests';

export interface PageChange extends PageId {
  change: InkChange;
  /** Given with a page's first ink, whose picture goes before it. */
  size?: PageSize;
}

export function pageIn(pages: AnnotatedPage[], { fileId, page }: PageId): AnnotatedPage {
  const found = pages.find((each) => each.fileId === fileId && each.page === page);
  return found ?? { fileId, page, rotation: 0, size: null, ink: [] };
}

/** Applying a change twice does no more than once, since a fetch may bring one that is still queued. */
export function withChange(pages: AnnotatedPage[], { change, size, ...id }: PageChange): AnnotatedPage[] {
  const before = pageIn(pages, id);
  const { add = [], remove = [], rotation = before.rotation } = change;
  const gone = new Set([...remove, ...add.map((ink) => ink.id)]);
  const ink = [...before.ink.filter((each) => !gone.has(each.id)), ...add];
  return [
    ...pages.filter((page) => page !== before),
    { ...before, rotation, size: before.size ?? size ?? null, ink },
  ];
}

export function undoOf(pages: AnnotatedPage[], { change, fileId, page }: PageChange): PageChange {
  const before = pageIn(pages, { fileId, page });
  const undo = {
    add: before.ink.filter(({ id }) => change.remove?.includes(id)),
    remove: change.add?.map(({ id }) => id),
    rotation: change.rotation === undefined ? undefined : before.rotation,
  };
  return { fileId, page, change: undo };
}
