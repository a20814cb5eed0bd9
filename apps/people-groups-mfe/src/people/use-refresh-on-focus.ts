import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';

/** The query client refreshes when a tab is shown again, but not when a window that stayed in sight gets the focus. */
export function useRefreshOnFocus(path: string): void {
  const client = useQueryClient();
  useEffect(() => {
    const refresh = () => void client.invalidateQueries({ queryKey: [path] }, { cancelRefetch: false });
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [client, path]);
}
