import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router';

/** Where the teacher is on the desk: at a question, or else at a student. */
export interface Place {
  question?: string;
  person?: string;
  /** The cursor: a group's key under a question, or a question's id under a student. */
  row?: string;
}

/** Safari throws after 100 changes of the address in 30 seconds, which a held key would reach. */
const ADDRESS_DELAY = 350;

/** The place is state, which the address follows. The router may render late, and a key must not act on the place before. */
export function usePlace(otherwise: () => Place): [Place, (place: Place) => void] {
  const [params, setParams] = useSearchParams();
  const [place, setPlace] = useState((): Place => {
    const [question, person] = [params.get('question'), params.get('person')];
    return question ? { question } : person ? { person } : otherwise();
  });

  const { question, person } = place;
  const writeAddress = useEffectEvent(() => {
    const changed = new URLSearchParams(params);
    for (const [name, value] of Object.entries({ question, person })) {
      if (value) changed.set(name, value);
      else changed.delete(name);
    }
    setParams(changed, { replace: true });
  });
  useEffect(() => {
    const timer = setTimeout(() => writeAddress(), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [question, person]);

  return [place, setPlace];
}

/** The first item after `at` that is wanted, going round the end. Never the one at `at`. */
export function nextWanted<Item>(
  items: Item[],
  at: number,
  wanted: (item: Item) => boolean,
): Item | undefined {
  return [...items.slice(at + 1), ...items.slice(0, Math.max(at, 0))].find(wanted);
}
