import {
  answer,
  api,
  type Assignment,
  type RecipientPreview,
  type UsualChoices,
} from '@chalkpost/api-client';
import { DEFAULT_DAYS_TO_DO, USUAL_REMINDER_DAYS } from '@chalkpost/contract';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { endOfDay } from '../dates/wall-times';

const firstChoices: UsualChoices = {
  daysToDo: DEFAULT_DAYS_TO_DO,
  dueTime: endOfDay,
  reminderDays: USUAL_REMINDER_DAYS,
  keep: true,
  groups: [],
  people: [],
};

export type Usual = UsualChoices & { isLoading: boolean };

/** Read once for each visit, so that no row moves under the teacher's finger. The page also works without it. */
export function useUsualChoices(): Usual {
  const { data = firstChoices, isLoading } = useQuery({
    queryKey: ['/usual-choices'],
    queryFn: () => answer(api.GET('/usual-choices')),
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  return { ...data, isLoading };
}

/** What a search finds or, without one, the newest homework and then what was last sent. */
export function useLibrary(search: string | undefined, limit: number): UseQueryResult<Assignment[]> {
  const list = async (sort: 'created' | 'lastSent') =>
    (await answer(api.GET('/assignments', { params: { query: { search, sort, limit } } }))).items;
  return useQuery({
    queryKey: ['/assignments', 'to send', search, limit],
    queryFn: async () => {
      const [newest, lastSent] = await Promise.all([list('created'), search ? [] : list('lastSent')]);
      const others = lastSent.filter(
        ({ id, lastSentAt }) => lastSentAt && !newest.some((one) => one.id === id),
      );
      return [...newest, ...others.slice(0, 2)];
    },
    placeholderData: keepPreviousData,
    // A list from an earlier visit would be replaced just as the teacher reaches for one of its titles.
    gcTime: 0,
  });
}

const nobody: RecipientPreview = { count: 0, groups: [], people: [], overlaps: [] };

export interface Recipients extends RecipientPreview {
  /** The rest still describes the choice before the latest. */
  isLoading: boolean;
  error: Error | null;
  refetch: () => unknown;
}

export function useRecipients(body: { groupIds: string[]; personIds: string[] }): Recipients {
  const isEmpty = body.groupIds.length + body.personIds.length === 0;
  const { data, error, isPending, isPlaceholderData, refetch } = useQuery({
    queryKey: ['/recipients/preview', body],
    queryFn: () => (isEmpty ? nobody : answer(api.POST('/recipients/preview', { body }))),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return {
    ...(data ?? nobody),
    isLoading: isPending || isPlaceholderData,
    error: data ? null : error,
    refetch,
  };
}
