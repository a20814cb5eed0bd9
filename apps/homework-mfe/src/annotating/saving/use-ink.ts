import type { AnnotatedPage, Annotations } from '@chalkpost/api-client';
import type { InkChange, PageSize } from '@chalkpost/contract';
import { useQueryClient } from '@tanstack/react-query';
import type { PageImage } from '../opening/opened-file';
import { pageIn, undoOf, withChange, type PageChange } from './page-changes';
import { pictureOf } from './page-picture';
import { annotationsKey, sendInk, sendPicture, useAnnotations, type PageId, type WorkId } from './requests';
import { useUnsaved } from './save-queue';
import { useFailureNotice } from './use-failure-notice';
import { useWorkQueues } from './use-work-queues';

export interface InkEditor {
  /** What is saved, with what is still on its way. Undefined until the saved ink is known. */
  pages?: AnnotatedPage[];
  loadFailure: Error | null;
  reload: () => void;
  change: (id: PageId, change: InkChange, shown?: { image: PageImage; size: PageSize }) => void;
  undo?: () => void;
  state: 'untouched' | 'saving' | 'saved' | 'failed';
  failure?: Error;
  retry: () => void;
  discard: () => void;
}

export function useInk(work: WorkId): InkEditor {
  const client = useQueryClient();
  const saved = useAnnotations(work);
  const { ink: queue, undos } = useWorkQueues(work);
  const { items, failure } = useUnsaved(queue);
  const onFailure = useFailureNotice('Ink');
  const queryKey = annotationsKey(work);

  function enqueue(item: PageChange, picture?: Promise<Blob>) {
    async function send() {
      if (picture && item.size) await sendPicture(work, item, item.size, await picture);
      picture = undefined;
      await sendInk(work, item, item.change);
      // A fetch that began before the change would take it off the screen again.
      await client.cancelQueries({ queryKey, predicate: ({ state }) => state.data !== undefined });
      client.setQueryData<Annotations>(
        queryKey,
        (old) => old && { ...old, pages: withChange(old.pages, item) },
      );
    }
    picture?.catch(() => undefined);
    queue.add({ item, send, onFailure });
  }

  const change: InkEditor['change'] = ({ fileId, page }, change, shown) => {
    const pages = queue
      .current()
      .items.reduce(withChange, client.getQueryData<Annotations>(queryKey)?.pages ?? []);
    const first = change.add?.length && !pageIn(pages, { fileId, page }).size ? shown : undefined;
    const item = { fileId, page, change, size: first?.size };
    undos.push(undoOf(pages, item));
    enqueue(item, first && pictureOf(first.image, first.size));
  };

  function undo() {
    const last = undos.pop();
    if (last) enqueue(last);
  }

  /** Later changes may build on the one that failed, so all of them go. */
  function discard() {
    undos.splice(0);
    queue.discard(items.length);
    void saved.refetch();
  }

  return {
    pages: saved.data && items.reduce(withChange, saved.data.pages),
    loadFailure: saved.data ? null : saved.error,
    reload: () => void saved.refetch(),
    change,
    undo: undos.length > 0 ? undo : undefined,
    state: failure ? 'failed' : items.length > 0 ? 'saving' : undos.length > 0 ? 'saved' : 'untouched',
    failure,
    retry: queue.retry,
    discard,
  };
}
