import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import type { RouteObject } from 'react-router';
import { Loading } from './placeholders';

type Load<Name extends string> = () => Promise<Record<NoInfer<Name>, (props: object) => ReactNode>>;

const arrived = new WeakMap<Promise<unknown>, unknown>();

/**
 * A page with a script of its own. Use it in the file that calls `defineRemote`: the build notes which files
 * the import needs, so that the server can preload the page that is being opened.
 */
export function lazyRoute<Name extends string>(path: string, load: Load<Name>, name: Name): RouteObject {
  const Page: ComponentType = onDemand(load, name, <Loading />);
  return { path, element: <Page /> };
}

/** A component, such as a widget, whose script is fetched when it is first rendered. */
export function onDemand<Name extends string, Module extends Record<Name, (props: never) => ReactNode>>(
  load: () => Promise<Module>,
  name: Name,
  meanwhile?: ReactNode,
): Module[Name] {
  let loading: ReturnType<typeof load> | undefined;
  const loadOnce = () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));

  return function OnDemand(props: object) {
    const Component = useArrived(loadOnce)?.[name] as ComponentType | undefined;
    return Component ? <Component {...props} /> : meanwhile;
  } as unknown as Module[Name];
}

/**
 * Calls `load` on mounting, and returns its value once it has resolved. A failure is thrown to the nearest
 * error boundary. Suspense would do the same, but holds each fallback on screen for 300 ms, and with it the
 * page's requests.
 */
export function useArrived<Value>(load: () => Promise<Value>): Value | undefined {
  const [promise] = useState(load);
  const [outcome, setOutcome] = useState<{ value?: Value; failure?: Error }>({
    value: arrived.get(promise) as Value | undefined,
  });

  useEffect(() => {
    promise.then(
      (value) => {
        arrived.set(promise, value);
        setOutcome((known) => (known.value ? known : { value }));
      },
      (failure: Error) => setOutcome({ failure }),
    );
  }, [promise]);

  if (outcome.failure) throw outcome.failure;
  return outcome.value;
}
