import { useShell, type NavigationEntry } from '@chalkpost/shell-contract';
import { useMemo } from 'react';
import ownParts from '../own-parts';
import { useCatalogue } from '../remotes/catalogue';
import { drawnIcon } from './drawn-icon';

export type Entry = Omit<NavigationEntry, 'place'>;

/** What the shell and the remotes have declared for one place, in order. No remote's code is loaded for it. */
export function useNavigation(place: NavigationEntry['place']): Entry[] {
  const { beta } = useShell().session;
  const { declarations } = useCatalogue();
  return useMemo(() => {
    const declared = declarations
      .flatMap(({ navigation }) => navigation)
      .map((entry) => ({ ...entry, icon: drawnIcon(entry.icon) }));
    return [...(ownParts.parts.navigation ?? []), ...declared]
      .filter((entry) => entry.place === place && (beta || !entry.inBeta))
      .sort((one, other) => one.order - other.order);
  }, [declarations, place, beta]);
}
