import { useDateRange, type DateRange } from '@chalkpost/ui';
import { useParams, useSearchParams } from 'react-router';

export interface Scope {
  groupId?: string;
  from?: string;
  to?: string;
}

export interface Choices {
  scope: Scope;
  range: DateRange;
  /** The page is a group's own, and offers no other. */
  fixed: boolean;
  page: number;
  /** An empty value takes the choice back. Any choice but a page's turns to the first page. */
  choose: (name: 'group' | 'page', value: string) => void;
}

/** They are kept in the URL. */
export function useChoices(): Choices {
  const { groupId } = useParams();
  const [params, setParams] = useSearchParams();
  const range = useDateRange();
  const page = params.get('page') ?? '';

  return {
    scope: { groupId: groupId ?? (params.get('group') || undefined), from: range.from, to: range.to },
    range,
    fixed: groupId !== undefined,
    page: /^[1-9]\d{0,4}$/.test(page) ? Number(page) : 1,
    choose(name, value) {
      const next = new URLSearchParams(params);
      next.delete('page');
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next, { replace: true });
    },
  };
}
