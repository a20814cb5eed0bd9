import { counted } from '@chalkpost/contract';
import {
  Button,
  FailureAlert,
  Loading,
  Muted,
  SearchBox,
  Section,
  TitleLink,
  useSettled,
} from '@chalkpost/ui';
import { useState, type KeyboardEvent, type ReactNode, type RefObject } from 'react';
import type { Choices, Choose } from '../choices';
import type { Proposal } from '../proposal';
import type { Recipients, Usual } from '../requests';
import { GroupRow } from './group-row';
import { PersonRow } from './person-row';
import { useListing } from './use-listing';
import styles from './who.module.css';

interface WhoProps {
  choices: Choices;
  choose: Choose;
  usual: Usual;
  proposal: Proposal;
  recipients: Recipients;
  searchArea: RefObject<HTMLDivElement | null>;
}

export function Who({ choices, choose, usual, proposal, recipients, searchArea }: WhoProps): ReactNode {
  const [text, setText] = useState('');
  const settled = useSettled(text);
  const search = text.trim() ? settled : undefined;
  const { groups, people, unlisted, hasMore, isLoading, isStale, error } = useListing(
    search,
    usual,
    recipients,
  );
  const isAnyChosen = choices.groups.length + choices.personIds.length > 0;

  /** A pick empties the search and leaves the focus in it, so that the next name can be typed at once. */
  const pick: Choose = (change) => {
    choose(change);
    if (!search) return;
    setText('');
    searchArea.current?.querySelector('input')?.focus();
  };

  function pickOnlyMatch({ key, ctrlKey, metaKey, nativeEvent }: KeyboardEvent) {
    if (key !== 'Enter' || ctrlKey || metaKey || nativeEvent.isComposing) return;
    if (search !== text.trim() || isStale || isLoading || groups.length + people.length !== 1) return;
    const unchosen = groups.filter(({ id }) => !choices.groups.some((group) => group.id === id));
    pick({
      groups: [...choices.groups, ...unchosen.map(({ id }) => ({ id }))],
      personIds: [...new Set([...choices.personIds, ...people.map(({ id }) => id)])],
    });
  }

  const action = isAnyChosen ? (
    <Button size="small" variant="ghost" onClick={() => choose({ groups: [], personIds: [] })}>
      Clear
    </Button>
  ) : (
    groups.length > 0 && proposal.kind === 'once' && <Muted>Tick a name, or pick a due day</Muted>
  );
  const row = { choices, choose: pick };
  const groupRows = groups.map((group) => (
    <GroupRow key={group.id} {...row} group={group} proposal={proposal} />
  ));
  const personRows = people.map((person) => (
    <PersonRow
      key={person.id}
      {...row}
      person={person}
      last={usual.people.find(({ id }) => id === person.id)}
    />
  ));
  const teachesOneToOne = usual.people.length > usual.groups.length;

  return (
    <Section title="To" action={action} flush>
      <div ref={searchArea} className={styles.note} onKeyDown={pickOnlyMatch}>
        <SearchBox label="Search groups and people" value={text} onChange={setText} />
      </div>
      {isLoading ? (
        <Loading />
      ) : (
        <ul className={styles.rows}>
          {teachesOneToOne ? [...personRows, ...groupRows] : [...groupRows, ...personRows]}
        </ul>
      )}
      <div className={styles.note}>
        <FailureAlert error={error} />
        {unlisted > 0 && (
          <Muted>
            {counted(unlisted, 'more person is', 'more people are')} chosen. Search to untick one.
          </Muted>
        )}
        {hasMore && <Muted>There are more. Type more of the name.</Muted>}
        {groups.length + people.length === 0 &&
          !isLoading &&
          !error &&
          (search ? (
            <Muted>Nobody has that name.</Muted>
          ) : (
            <TitleLink to="/people?new">Add your first student</TitleLink>
          ))}
      </div>
    </Section>
  );
}
