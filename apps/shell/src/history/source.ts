import { api } from '@chalkpost/api-client';
import { createContext, use } from 'react';

export const exportRoute = '/api/v1/history/export';

/** Whose history the screen shows, and on whose authority. */
export interface Source {
  api: typeof api;
  /** Returns a URL that the browser can download from, right now. */
  prepareExport: () => Promise<string>;
}

export const SourceContext = createContext<Source>({
  api,
  // A download that is refused says nothing of why, so this finds out first if the sign-in has expired.
  prepareExport: () => api.GET('/history/access').then(() => exportRoute),
});

export function useSource(): Source {
  return use(SourceContext);
}
