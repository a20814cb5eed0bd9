import { NAMED_AT_MOST } from '@chalkpost/kernel';
import {
  allOf,
  anyOf,
  arrayOf,
  caseWhen,
  coalesce,
  countRows,
  exists,
  isNull,
  literal,
  not,
  notNull,
  refs,
  scalar,
  type Operand,
  type RowRef,
  type SqlValue,
  type Subquery,
} from '@chalkpost/projections';
import { nameOfPerson, type PersonRef } from '@chalkpost/roster';
import { sql, type Expression, type Nullable } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { homeworkReads, type HomeworkTables, type InstanceRef } from '../read-schema';
import { groupNamesOfInstance } from './instance-groups';

/** An instance's row, which an outer join may have left empty. */
type Addressed = RowRef<Nullable<HomeworkTables['reads.instances']>>;

export interface ChosenPeople {
  count: number;
  /** The first few. */
  names: string[];
}

/** Null unless the instance goes to several chosen people. */
export function peopleOfInstance(i: Addressed): SqlValue<ChosenPeople | null> {
  return ifToChosen(i, jsonBuildObject({ count: countChosen(i), names: firstNames(i) }));
}

/** "Ana, Ben, Cleo and 4 more". Null unless the instance goes to several chosen people. */
export function namesOfChosen(i: Addressed): SqlValue<string | null> {
  const more = sql`nullif(greatest(${countChosen(i)} - ${literal(NAMED_AT_MOST)}, 0), 0)`;
  return ifToChosen(
    i,
    sql<string>`concat(array_to_string(${firstNames(i)}, ', '), ' and ' || ${more} || ' more')`,
  );
}

/** The names of an instance's person, groups or chosen people. */
export function audienceNameOf(i: InstanceRef): SqlValue<string> {
  return notNull(coalesce(nameOfPerson(i.personId), groupNamesOfInstance(i.id), namesOfChosen(i)));
}

export function countChosen(i: Addressed): SqlValue<number> {
  return countRows(chosenFor(i));
}

export function firstChosenSearchText(i: Addressed): SqlValue<string | null> {
  return scalar(
    chosenFor(i).select('chosenPerson.searchText').orderBy('chosenPerson.sortKey').limit(literal(1)),
  );
}

/** The instances that are addressed to this person by name. Once one for several has left, its recipients say whose it is. */
export function instancesNaming(personId: Operand<string>): Subquery<{ id: string }> {
  const withOthers = homeworkReads
    .selectFrom('reads.instancePeople as chosen')
    .innerJoin('reads.instances as unsent', 'unsent.id', 'chosen.instanceId')
    .innerJoin('reads.people as chosenPerson', 'chosenPerson.id', 'chosen.personId')
    .select('unsent.id')
    .where('chosen.personId', '=', personId)
    .where((eb) =>
      allOf(not(eb.ref('unsent.hasLeft')), isStillChosen(refs(eb).unsent, refs(eb).chosenPerson)),
    );
  return homeworkReads
    .selectFrom('reads.instances')
    .select('id')
    .where('personId', '=', personId)
    .unionAll(withOthers);
}

function ifToChosen<Value>(i: Addressed, value: Expression<Value>): SqlValue<Value | null> {
  return caseWhen(allOf(not(i.isToGroups), isNull(i.personId)))
    .then(value)
    .end();
}

function firstNames(i: Addressed): SqlValue<string[]> {
  return arrayOf(
    chosenFor(i)
      .select('chosenPerson.fullName')
      .orderBy('chosenPerson.sortKey')
      .limit(literal(NAMED_AT_MOST)),
  );
}

function chosenFor(i: Addressed) {
  return homeworkReads
    .selectFrom('reads.instancePeople as chosen')
    .innerJoin('reads.people as chosenPerson', 'chosenPerson.id', 'chosen.personId')
    .where('chosen.instanceId', '=', i.id)
    .where((eb) => isStillChosen(i, refs(eb).chosenPerson));
}

/** Whether one of the chosen got the instance, or is going to. If it was canceled before it left, all of them count. */
export function isStillChosen(i: Addressed, p: PersonRef): Expression<boolean> {
  const asRecipient = homeworkReads
    .selectFrom('reads.recipients as reached')
    .where('reached.instanceId', '=', i.id)
    .where('reached.personId', '=', p.id);
  return caseWhen(i.hasLeft)
    .then(exists(asRecipient))
    .else(anyOf(i.canceled, allOf(isNull(p.deletedAt), isNull(p.archivedAt))))
    .end();
}
