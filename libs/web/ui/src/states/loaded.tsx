import type { PagedQuery } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { ErrorState, Loading } from './placeholders';
import styles from './placeholders.module.css';

interface Waiting {
  loading?: string;
  failure: string;
  /** Offered beside "Try Again". */
  wayOut?: ReactNode;
}

interface LoadedProps<Data> extends Waiting {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** Keeps showing what it has when a later refresh fails. */
export function Loaded<Data>({ query, loading, failure, wayOut, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading label={loading} />;
  return (
    <ErrorState title={failure} description={query.error.message} onRetry={query.refetch}>
      {wayOut}
    </ErrorState>
  );
}

interface PagedProps<Item> extends Waiting {
  query: PagedQuery<Item>;
  empty: ReactNode;
  moreLabel?: string;
  children: (items: Item[]) => ReactNode;
}

export function Paged<Item>(props: PagedProps<Item>): ReactNode {
  const { query, empty, moreLabel = 'Show more', children, ...waiting } = props;
  return (
    <Loaded query={query} {...waiting}>
      {({ items }) => (
        <>
          {items.length === 0 ? empty : children(items)}
          {query.hasNextPage && (
            <div className={styles.more}>
              <Button
                size="small"
                busy={query.isFetchingNextPage}
                onClick={() => void fetchMore(query, items.length)}
              >
                {query.isFetchNextPageError ? 'Could not load more. Try again' : moreLabel}
              </Button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

/** A live refresh and a request for more cancel each other. So this lets the refresh finish, and then retries. */
async function fetchMore<Item>(query: PagedQuery<Item>, shown: number): Promise<void> {
  const { data, hasNextPage, isError } = await query.fetchNextPage({ cancelRefetch: false });
  if (hasNextPage && !isError && data && data.items.length <= shown) await fetchMore(query, shown);
}
