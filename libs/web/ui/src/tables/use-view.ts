import { readStored, store } from '@chalkpost/api-client';
import { useLocation, useNavigate } from 'react-router';

/** How a list is shown: as the address says, or else as this browser last chose, or else in the first way. */
export function useView<View extends string>(
  name: string,
  views: readonly [View, ...View[]],
): [view: View, setView: (view: View) => void] {
  const [view = views[0], setView] = useViewAmong(name, views);
  return [view, setView];
}

export function useViewAmong<View extends string>(
  name: string,
  views: readonly View[],
): [view: View | undefined, setView: (view: string) => void] {
  const location = useLocation();
  const navigate = useNavigate();
  const params = new URLSearchParams(location.search);
  const storageName = `chalkpost:view:${name}`;
  const known = (wanted: unknown) => views.find((view) => view === wanted);

  function setView(view: string) {
    store(storageName, { view });
    params.set('view', view);
    void navigate({ search: params.toString() }, { replace: true, state: location.state as unknown });
  }

  return [known(params.get('view')) ?? known(readStored(storageName)?.view) ?? views[0], setView];
}
