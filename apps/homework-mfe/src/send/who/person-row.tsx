import { answer, api } from '@chalkpost/api-client';
import { Muted } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Choices, Choose } from '../choices';
import type { ListedPerson } from './use-listing';
import styles from './who.module.css';

interface LastHomework {
  lastInstanceId: string;
  lastTitle: string;
}

interface PersonRowProps {
  person: ListedPerson;
  choices: Choices;
  choose: Choose;
  /** Known for recent people. For anyone else it is fetched once they alone are chosen. */
  last?: LastHomework;
}

export function PersonRow({
  person: { id, fullName, detail },
  choices,
  choose,
  last,
}: PersonRowProps): ReactNode {
  const others = choices.personIds.filter((other) => other !== id);
  const isChosen = others.length < choices.personIds.length;
  const fetched = useLastHomework(id, !last && isChosen && others.length + choices.groups.length === 0);
  const { lastInstanceId, lastTitle } = last ?? fetched ?? {};

  return (
    <li className={styles.row} data-chosen={isChosen}>
      <label className={styles.name}>
        <input
          type="checkbox"
          aria-label={fullName}
          checked={isChosen}
          onChange={() => choose({ personIds: isChosen ? others : [...others, id] })}
        />
        <span>
          <bdi>{fullName}</bdi>
          {detail && <Muted>{detail}</Muted>}
        </span>
      </label>
      {lastInstanceId && (
        <button
          type="button"
          className={styles.last}
          aria-label={`Start from last: ${lastTitle}, for ${fullName}`}
          onClick={() =>
            choose({
              basis: { kind: 'sending', id: lastInstanceId },
              picked: undefined,
              groups: [],
              personIds: [id],
            })
          }
        >
          <RotateCcw size={14} />
          <span>
            Start from last: <bdi>{lastTitle}</bdi>
          </span>
        </button>
      )}
    </li>
  );
}

function useLastHomework(personId: string, enabled: boolean): LastHomework | undefined {
  const query = { personId, limit: 1 };
  const [last] =
    useQuery({
      queryKey: ['/instances', query],
      queryFn: () => answer(api.GET('/instances', { params: { query } })),
      enabled,
    }).data?.items ?? [];
  return last && { lastInstanceId: last.id, lastTitle: last.title };
}
