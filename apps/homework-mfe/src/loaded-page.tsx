import { ButtonLink, Card, Loaded, Page } from '@chalkpost/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface LoadedPageProps<Data> {
  query: UseQueryResult<Data>;
  /** Of the page that stands in until the data is there. */
  title: string;
  loading?: string;
  failure: string;
  back: { to: string; label: string };
  children: (data: Data) => ReactNode;
}

/** `Loaded`, for a whole page that cannot even be headed without its data. */
export function LoadedPage<Data>({ title, back, ...loaded }: LoadedPageProps<Data>): ReactNode {
  if (loaded.query.data) return loaded.children(loaded.query.data);
  return (
    <Page title={title}>
      <Card>
        <Loaded {...loaded} wayOut={<ButtonLink to={back.to}>{back.label}</ButtonLink>} />
      </Card>
    </Page>
  );
}
