import type { ImportReport } from '@chalkpost/api-client';
import { Badge, SelectField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { setMatch, type OverrideProps } from './overrides';
import { LongList, PersonRow } from './preview-lists';

type Similar = ImportReport['similar'][number];

const NEW = 'new';

export function SimilarList(props: OverrideProps): ReactNode {
  const { report, choices } = props;
  const undecidedFirst = report.similar.toSorted(
    (one, other) => Number(wasOpen(other)) - Number(wasOpen(one)),
  );

  function wasOpen({ entry, verdict }: Similar): boolean {
    return verdict === 'undecided' || entry in choices.chosenMatches;
  }

  function answerTo({ entry, verdict, personId }: Similar): string {
    if (entry in choices.chosenMatches) return choices.chosenMatches[entry] ?? NEW;
    return verdict === 'new' ? NEW : (personId ?? '');
  }

  return (
    <LongList title="Same person?" items={undecidedFirst}>
      {(similar) => (
        <PersonRow
          key={similar.entry}
          person={similar}
          end={
            <>
              {similar.groups.map((group) => (
                <Badge key={group}>{group}</Badge>
              ))}
              {answerTo(similar) === '' && <Badge tone="warning">Left out until you say</Badge>}
            </>
          }
        >
          <SelectField
            label={`Who is ${similar.fullName}?`}
            hint={`Looks like ${similar.matches.map(described).join(' or ')}`}
            value={answerTo(similar)}
            onChange={({ target }) =>
              setMatch(props, similar.entry, target.value === NEW ? null : target.value)
            }
          >
            {answerTo(similar) === '' && <option value="">Choose…</option>}
            {similar.matches.map((match) => (
              <option key={match.personId} value={match.personId}>
                {`The same as ${described(match)}`}
              </option>
            ))}
            <option value={NEW}>Somebody else: add as new</option>
          </SelectField>
        </PersonRow>
      )}
    </LongList>
  );
}

function described({ fullName, email, groups }: Similar['matches'][number]): string {
  return `${fullName} (${[email, ...groups.slice(0, 3)].join(', ')})`;
}
