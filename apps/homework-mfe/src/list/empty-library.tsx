import { Button, ButtonLink, Card, EmptyState } from '@chalkpost/ui';
import { BookOpen, Plus, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LibraryFilter } from './use-library-filter';

export function EmptyLibrary({
  filter: { isNarrowed, query, change },
}: {
  filter: LibraryFilter;
}): ReactNode {
  return (
    <Card>
      {isNarrowed ? (
        <EmptyState icon={Search} title="No homework matches" description="Try other words, or another tag.">
          <Button onClick={() => change({ search: '', tag: '' })}>Clear Filters</Button>
        </EmptyState>
      ) : query.quick ? (
        <EmptyState
          icon={BookOpen}
          title="No quick homework"
          description="Homework that you send without keeping it is listed here."
        />
      ) : (
        <EmptyState
          icon={BookOpen}
          title="No homework yet"
          description="Create your first homework to get started."
        >
          <ButtonLink to="/homework/create-assignment" icon={Plus}>
            Create Homework
          </ButtonLink>
        </EmptyState>
      )}
    </Card>
  );
}
