import type { ReleaseFiles } from './manifest';

/** The slots that a page shows as soon as it opens, by the start of their names. */
const slotsOfPage: Record<string, string[]> = {
  '/': ['dashboard/'],
  '/account': ['account/bottom'],
  '/profile': ['account/badge'],
  '/people/:id': ['person/'],
  '/groups/:id': ['group/'],
};
const uuid = /[0-9a-f]{8}-[0-9a-f-]{27}/;
const withoutFrame = ['/auth', '/audit'];

/** The files of one app that the page at `pathname` needs, so that they can be fetched in parallel. */
export function filesOfPage(files: ReleaseFiles, pathname: string): string[] {
  const slots = withoutFrame.includes(pathname)
    ? []
    : ['frame/', ...(slotsOfPage[pathname.replace(uuid, ':id')] ?? [])];
  const route = Object.entries(files.routes).find(([path]) => matches(path, pathname));
  const widgets = Object.entries(files.widgets).filter(([slot]) =>
    slots.some((start) => slot.startsWith(start)),
  );
  const shown = [...(route ? [route] : []), ...widgets];
  if (shown.length === 0) return [];
  return [
    ...new Set([...(files.entry ? [files.entry] : []), ...files.always, ...shown.flatMap(([, own]) => own)]),
  ];
}

function matches(route: string, pathname: string): boolean {
  const [wanted = [], given = []] = [route, pathname].map((path) => path.split('/').filter(Boolean));
  const fits = (part: string, at: number): boolean =>
    part === '*' || (part.startsWith(':') ? part.endsWith('?') || at < given.length : part === given[at]);
  return wanted.every(fits) && (given.length <= wanted.length || wanted.includes('*'));
}
