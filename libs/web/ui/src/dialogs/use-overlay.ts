import { useEffect, useRef } from 'react';
import { useLocation, useNavigate, type Location } from 'react-router';

type Values<Name extends string> = Partial<Record<Name, string>>;

export interface Overlay<Name extends string> {
  values: Values<Name>;
  /** Opens it or, if it is open, changes what it shows. */
  open: (values: Values<Name>) => void;
  close: () => void;
}

/** A dialog that lives in these parameters of the address, so that a reload keeps it and Back closes it. */
export function useOverlay<Name extends string>(...names: [Name, ...Name[]]): Overlay<Name> {
  const location = useLocation();
  const navigate = useNavigate();

  // A slow command closes its dialog long after it was given `close`, when the teacher may have moved on.
  const latest = useRef<Location>(null);
  useEffect(() => {
    latest.current = location;
    return () => void (latest.current = null);
  }, [location]);

  const isOpen = ({ search }: Location) => new URLSearchParams(search).has(names[0]);

  function searchWith({ search, hash }: Location, values: Values<Name>) {
    const params = new URLSearchParams(search);
    for (const name of names) {
      const value = values[name];
      if (value === undefined) params.delete(name);
      else params.set(name, value);
    }
    return { search: params.toString(), hash };
  }

  function open(values: Values<Name>) {
    const here = latest.current;
    if (!here) return;
    const replace = isOpen(here);
    const state: unknown = replace ? here.state : { overlay: names[0] };
    const to = searchWith(here, values);
    latest.current = { ...here, ...to, state };
    void navigate(to, { replace, state });
  }

  function close() {
    const here = latest.current;
    if (!here || !isOpen(here)) return;
    latest.current = null;
    // Someone who came by a link has no Chalkpost page to go back to.
    const openedHere = (here.state as { overlay?: string } | null)?.overlay === names[0];
    void (openedHere ? navigate(-1) : navigate(searchWith(here, {}), { replace: true }));
  }

  const params = new URLSearchParams(location.search);
  const values = Object.fromEntries(names.map((name) => [name, params.get(name) ?? undefined]));
  return { values: values as Values<Name>, open, close };
}
