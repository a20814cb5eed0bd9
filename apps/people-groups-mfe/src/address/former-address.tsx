import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';

interface FormerAddressProps {
  /** The parameter that once opened a profile over the list. */
  name: 'person' | 'group';
  addressOf: (id: string) => string;
  /** The list. */
  children: ReactNode;
}

/** Bookmarks hold `/people?person=ID`. It is replaced in the history, so that Back does not lead forward again. */
export function FormerAddress({ name, addressOf, children }: FormerAddressProps): ReactNode {
  const { search, hash } = useLocation();
  const params = new URLSearchParams(search);
  const id = params.get(name);
  if (!id) return children;
  params.delete(name);
  // It searched the list, and would now hide members.
  params.delete('search');
  return <Navigate replace to={{ pathname: addressOf(id), search: params.toString(), hash }} />;
}
