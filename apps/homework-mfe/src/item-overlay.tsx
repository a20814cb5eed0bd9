import { Dialog, ErrorState, useOverlay } from '@chalkpost/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';

interface ItemOverlayProps<Item> {
  name: string;
  listed: Item[] | undefined;
  /** Fetches nothing without an id. */
  useItem: (id: string | undefined) => UseQueryResult<Item>;
  /** These two word the dialog that says why the item could not be loaded. */
  title: string;
  failure: string;
  children: (item: Item, close: () => void) => ReactNode;
}

/** The dialog for `?name=ID`. After a reload, that item may be on a page of the list that is not loaded. */
export function ItemOverlay<Item extends { id: string }>(props: ItemOverlayProps<Item>): ReactNode {
  const { name, listed, useItem, title, failure, children } = props;
  const { values, close } = useOverlay(name);
  const id = values[name];
  const near = listed?.find((item) => item.id === id);
  const far = useItem(listed && !near ? id : undefined);
  const item = near ?? far.data;

  if (item) return <Fragment key={id}>{children(item, close)}</Fragment>;
  return (
    far.error && (
      <Dialog title={title} onClose={close}>
        <ErrorState title={failure} description={far.error.message} onRetry={far.refetch} />
      </Dialog>
    )
  );
}
