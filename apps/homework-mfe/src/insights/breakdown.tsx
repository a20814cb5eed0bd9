import type { NamedInsight, PagedQuery } from '@chalkpost/api-client';
import { EmptyState, Muted, Paged, Section } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { FiguresTable } from './figures-table';
import styles from './insights.module.css';

const kinds = {
  group: { heading: 'Group', plural: 'groups' },
  person: { heading: 'Person', plural: 'people' },
};

export function Breakdown({
  of,
  query,
}: {
  of: keyof typeof kinds;
  query: PagedQuery<NamedInsight>;
}): ReactNode {
  const { heading, plural } = kinds[of];
  const toRow = (figures: NamedInsight) => ({
    key: figures.id,
    name: (
      <>
        <Link className={styles.name} to={`/${plural}?${of}=${figures.id}`}>
          {figures.name}
        </Link>
        {figures.archived && <Muted> Archived</Muted>}
      </>
    ),
    figures,
  });
  return (
    <Section title={`By ${heading}`} flush>
      <Paged
        query={query}
        failure={`Failed to fetch the figures of ${plural}`}
        empty={<EmptyState title={`No ${of} owed work in this period`} />}
        moreLabel={`Show more ${plural}`}
      >
        {(items) => <FiguresTable label={`By ${of}`} heading={heading} rows={items.map(toRow)} />}
      </Paged>
    </Section>
  );
}
