import { isDate } from '@chalkpost/contract';
import { useParams, useSearchParams } from 'react-router';

export interface Scope {
  groupId?: string;
  from?: string;
  to?: string;
}

export interface Choices {
  scope: Scope;
  /** The page is a group's own, and offers no other. */
  fixed: boolean;
  page: number;
  /** An empty value takes the choice back. Any choice but a page's turns to the first page. */
  choose: (name: 'group' | 'from' | 'to' | 'page', value: string) => void;
}

/** They are kept in the URL. */
export function useChoices(): Choices {
  const { groupId } = useParams();
  const [params, setParams] = useSearchParams();
  const day = (name: string) => [params.get(name) ?? ''].find(isDate);
  const page = params.get('page') ?? '';

  return {
    scope: { groupId: groupId ?? (params.get('group') || undefined), from: day('from'), to: day('to') },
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
