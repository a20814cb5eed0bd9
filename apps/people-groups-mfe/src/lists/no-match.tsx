import { EmptyState } from '@chalkpost/ui';
import { Archive, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListChoices } from './use-list-choices';

interface NoMatchProps {
  choices: ListChoices;
  title: string;
  /** For when a search is all that narrows the list. */
  searchHint: string;
}

/** For a list that is empty because of what the teacher has chosen. */
export function NoMatch({ choices, title, searchHint }: NoMatchProps): ReactNode {
  if (choices.archived && !choices.isFiltered)
    return (
      <EmptyState
        icon={Archive}
        title="Nothing is archived"
        description="What you archive leaves your lists, keeps its marks, and can be restored here."
      />
    );
  const description = choices.group || choices.owing ? 'Try other filters.' : searchHint;
  return <EmptyState icon={SearchX} title={title} description={description} />;
}
