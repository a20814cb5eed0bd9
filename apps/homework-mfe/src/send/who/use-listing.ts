import type { RecipientPreview } from '@chalkpost/api-client';
import { useGroups, usePeople } from '../../assign/requests';
import type { Usual } from '../requests';

export type ListedGroup = RecipientPreview['groups'][number];

export interface ListedPerson {
  id: string;
  fullName: string;
  /** Tells two people of the same name apart in a search. */
  detail?: string;
}

interface Listing {
  groups: ListedGroup[];
  people: ListedPerson[];
  /** Chosen people for whom the list has no room. */
  unlisted: number;
  hasMore: boolean;
  isLoading: boolean;
  /** The rows are still those of an earlier search. */
  isStale: boolean;
  error: Error | null;
}

const MOST_GROUPS = 10;
const MOST_PEOPLE = 8;
const MOST_CHOSEN = 30;

/** What a search finds or, without one, the recent groups and people. Whoever is chosen stays in sight. */
export function useListing(search: string | undefined, usual: Usual, chosen: RecipientPreview): Listing {
  const groups = useGroups({ search, limit: MOST_GROUPS });
  const people = usePeople({ search, limit: MOST_PEOPLE });
  const foundGroups = groups.data?.items ?? [];
  const foundPeople = people.data?.items ?? [];
  const state = {
    isLoading: usual.isLoading || groups.isLoading || people.isLoading,
    isStale: groups.isPlaceholderData || people.isPlaceholderData,
    error: groups.error ?? people.error,
  };

  if (search)
    return {
      ...state,
      groups: foundGroups,
      people: foundPeople.map(({ id, fullName, email, groups }) => ({
        id,
        fullName,
        detail: groups[0]?.name ?? email,
      })),
      unlisted: 0,
      hasMore: groups.hasNextPage || people.hasNextPage,
    };

  // By name, so that a teacher's classes are in the same place every day.
  const usualGroups = distinct([...usual.groups, ...(groups.isPlaceholderData ? [] : foundGroups)])
    .slice(0, MOST_GROUPS)
    .map((group) => foundGroups.find(({ id }) => id === group.id) ?? group)
    .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
  // The start of a school's alphabet is of no use to anybody, but a tutor's few pupils are.
  const isFew = !people.isPlaceholderData && (!people.hasNextPage || usualGroups.length === 0);
  const usualPeople = distinct<ListedPerson>([...usual.people, ...(isFew ? foundPeople : [])]).slice(
    0,
    MOST_PEOPLE,
  );
  const otherPeople = without(chosen.people, usualPeople);
  return {
    ...state,
    groups: [...without(chosen.groups, usualGroups), ...usualGroups],
    people: [...otherPeople.slice(0, MOST_CHOSEN), ...usualPeople],
    unlisted: Math.max(0, otherPeople.length - MOST_CHOSEN),
    hasMore: false,
  };
}

function distinct<Item extends { id: string }>(items: Item[]) {
  return items.filter((item, place) => items.findIndex(({ id }) => id === item.id) === place);
}

function without<Item extends { id: string }>(items: Item[], others: { id: string }[]) {
  return items.filter((item) => !others.some(({ id }) => id === item.id));
}
