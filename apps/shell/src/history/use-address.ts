import { useCallback } from 'react';
import { useLocation, useNavigate } from 'react-router';

type Change = (values: Record<string, string | undefined>, options?: { replace: boolean }) => void;

/** Not `useSearchParams`, which drops the fragment, where an auditor's token is. */
export function useAddress(): [params: URLSearchParams, change: Change] {
  const { search } = useLocation();
  const navigate = useNavigate();

  const change = useCallback<Change>(
    (values, options) => {
      // The window's, since the router's can be a change behind.
      const params = new URLSearchParams(location.search);
      for (const [name, value] of Object.entries(values)) {
        if (value) params.set(name, value);
        else params.delete(name);
      }
      void navigate({ search: params.toString(), hash: location.hash }, options);
    },
    [navigate],
  );

  return [new URLSearchParams(search), change];
}
