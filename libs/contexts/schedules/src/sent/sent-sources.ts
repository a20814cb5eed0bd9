import {
  allOf,
  anyOf,
  compare,
  is,
  isNull,
  literal,
  not,
  timeAt,
  type Condition,
} from '@chalkpost/projections';
import { comingSteps, waitingSendings } from './coming-sources';
import {
  neverLeaves,
  sendingsOf,
  type ByState,
  type Narrowing,
  type SendingRef,
  type Source,
} from './narrowing';
import { workOfPerson } from './person-sources';

/**
 * The sendings that match, as queries that share no row. Each is either in order in an index, or no larger than what
 * is open or still to come, so that a page of each is cheap.
 */
export function sourcesOf(narrowing: Narrowing): Source[] {
  const { state, personId } = narrowing;
  const sources = personId ? workOfPerson(personId, narrowing) : leftSendings(narrowing);
  const coming = [waitingSendings(narrowing), comingSteps(narrowing), ...sources.held];
  if (state === 'coming') return coming;
  if (state === 'current') return [...coming, ...sources.open];
  return state ? sources[state] : [...coming, ...sources.open, ...sources.past, ...sources.canceled];
}

/** The offset stops Postgres from looking for the few open rows by reading all of history in order. */
function leftSendings(narrowing: Narrowing): ByState {
  const those = (test: (s: SendingRef) => Condition) => sendingsOf(narrowing, test).select(neverLeaves);
  const isActive = (s: SendingRef): Condition => compare(s.activeUntil, '>', timeAt(narrowing.now));
  return {
    held: [],
    open: [those((s) => allOf(isActive(s), is(s.stage, 'sent'))).offset(literal(0))],
    past: [those((s) => allOf(is(s.stage, 'sent'), anyOf(isNull(s.activeUntil), not(isActive(s)))))],
    canceled: [those((s) => is(s.stage, 'canceled'))],
  };
}
