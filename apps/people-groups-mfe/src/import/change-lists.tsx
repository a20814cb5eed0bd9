import type { ImportReport } from '@chalkpost/api-client';
import { Badge, Button, Muted, Row, SelectField, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { setMatch, Tick, type OverrideProps } from './overrides';
import { LongList, PersonRow } from './preview-lists';
import { SimilarList } from './similar-list';

type Listed = ImportReport['people'][number];
type Change = ImportReport['updated'][number]['changes'][number];

const fieldNames: Record<Change['field'], string> = {
  fullName: 'Name',
  email: 'Email',
  guardianEmail: 'Guardian',
  externalId: 'Student ID',
  notes: 'Notes',
};
/** With more new people than this, finding one in a menu is no help. */
const MOST_TO_CHOOSE_FROM = 50;
const and = new Intl.ListFormat('en');

/** What is new, changed, moved and gone, with a way to override each. */
export function ChangeLists(props: OverrideProps): ReactNode {
  const { people, updated, left, similar } = props.report;
  const fresh = people.filter(({ known }) => !known);
  const leaves = new Map(left.map(({ entry, groups }) => [entry, groups]));
  const changed = new Set(updated.map(({ entry }) => entry));
  const known = people.filter(({ known, restored }) => known && !restored);
  const returning = people.filter(({ restored }) => restored);
  const staying = known.filter(({ entry }) => !leaves.has(entry));
  const isAllNew = known.length + returning.length + left.length + similar.length === 0;

  const regrouped = (person: Listed) => {
    const { entry, fullName, joins } = person;
    const leaving = leaves.get(entry);
    return (
      <PersonRow key={entry} person={person}>
        {joins.length > 0 && (
          <Tick {...props} change={`join.${entry}`} about={fullName} label={`Joins ${and.format(joins)}`} />
        )}
        {leaving && (
          <Tick
            {...props}
            change={`leave.${entry}`}
            about={fullName}
            label={`Leaves ${and.format(leaving)}`}
          />
        )}
        <Kept {...props} person={person} />
      </PersonRow>
    );
  };

  return (
    <>
      <SimilarList {...props} />
      <NewList {...props} title={isAllNew ? 'People on the list' : 'New'} people={fresh} />
      <NewList {...props} title="Restored from the archive" people={returning} />
      <ChangedList {...props} />
      <LongList title="Moved" items={known.filter(({ entry }) => leaves.has(entry))}>
        {regrouped}
      </LongList>
      <LongList title="Joining a group" items={staying.filter(({ joins }) => joins.length > 0)}>
        {regrouped}
      </LongList>
      <GoneList {...props} fresh={fresh} />
      <LongList
        title="Unchanged"
        items={staying
          .filter(({ entry, joins }) => joins.length === 0 && !changed.has(entry))
          .sort((one, other) => Math.sign(other.kept.length) - Math.sign(one.kept.length))}
      >
        {(person) => (
          <PersonRow key={person.entry} person={person} end={<Badge tone="info">Already in People</Badge>}>
            {person.kept.length > 0 && <Kept {...props} person={person} />}
          </PersonRow>
        )}
      </LongList>
    </>
  );
}

function NewList({ title, people, ...props }: OverrideProps & { title: string; people: Listed[] }) {
  return (
    <LongList title={title} items={people}>
      {(person) => (
        <PersonRow
          key={person.entry}
          person={person}
          end={
            <>
              {person.joins.map((group) => (
                <Badge key={group}>{group}</Badge>
              ))}
              {person.unnamed && <Badge tone="warning">Named after the address</Badge>}
              {person.unsubscribed && <Badge tone="warning">Unsubscribed</Badge>}
              {person.guardianUnsubscribed && <Badge tone="warning">Guardian unsubscribed</Badge>}
              <Tick
                {...props}
                change={`add.${person.entry}`}
                about={person.fullName}
                label={person.restored ? 'Restore' : 'Add'}
              />
            </>
          }
        />
      )}
    </LongList>
  );
}

function ChangedList(props: OverrideProps) {
  const { updated, people } = props.report;
  const listed = new Map(people.map((person) => [person.entry, person]));
  return (
    <LongList title="Changed" items={updated}>
      {({ entry, changes, ...person }) => (
        <PersonRow
          key={entry}
          person={person}
          end={changes.some(({ field }) => field === 'fullName') && <NotTheSame {...props} entry={entry} />}
        >
          {changes.map((change) => (
            <Tick
              key={change.field}
              {...props}
              change={`${change.field}.${entry}`}
              about={person.fullName}
              label={inWords(change)}
            />
          ))}
          <Kept {...props} person={listed.get(entry)} />
        </PersonRow>
      )}
    </LongList>
  );
}

function GoneList({ fresh, ...props }: OverrideProps & { fresh: Listed[] }) {
  const gone = props.report.left.filter(({ entry }) => entry === null);
  const lead = (
    <Stack gap={2}>
      <Muted>
        Not on this list. They stay in People with their marks, and homework that they owe through the group
        is canceled.
      </Muted>
      {gone.length > 1 && <Tick {...props} change="gone" label="Take them out of their groups" />}
    </Stack>
  );
  return (
    <LongList title="Gone" items={gone} lead={lead}>
      {({ personId, groups, ...person }) => (
        <PersonRow key={personId} person={person}>
          <Tick
            {...props}
            change={`gone.${personId}`}
            about={person.fullName}
            label={`Leaves ${and.format(groups)}`}
          />
          {fresh.length > 0 && fresh.length <= MOST_TO_CHOOSE_FROM && (
            <SelectField
              label={`Is ${person.fullName} on the list under another name?`}
              value=""
              onChange={({ target }) => setMatch(props, Number(target.value), personId)}
            >
              <option value="">No</option>
              {fresh.map(({ entry, fullName, email }) => (
                <option key={entry} value={entry}>{`As ${fullName} (${email})`}</option>
              ))}
            </SelectField>
          )}
        </PersonRow>
      )}
    </LongList>
  );
}

/** Where only the school's id ties two names together, since another school may have given out the same. */
function NotTheSame({ entry, ...props }: OverrideProps & { entry: number }) {
  if (props.report.similar.some((doubted) => doubted.entry === entry)) return null;
  return (
    <Button size="small" onClick={() => setMatch(props, entry, null)}>
      Not the Same Person
    </Button>
  );
}

function Kept({ person, ...props }: OverrideProps & { person?: Listed }) {
  if (!person?.kept.length) return null;
  return (
    <Row>
      <Muted>
        Different on the list, and not imported: {person.kept.map((field) => fieldNames[field]).join(', ')}
      </Muted>
      {person.kept.includes('fullName') && <NotTheSame {...props} entry={person.entry} />}
    </Row>
  );
}

function inWords({ field, from, to }: Change): string {
  const short = (text: string) => (text.length > 300 ? `${text.slice(0, 300)}…` : text);
  if (field === 'notes' && from && to.startsWith(from))
    return `Added to the notes: ${short(to.slice(from.length).trim())}`;
  return `${fieldNames[field]}: ${from ? `${short(from)} → ` : ''}${short(to)}`;
}
