import { given } from '@chalkpost/rules/test-kit';
import { cases } from '@chalkpost/testing';
import fc from 'fast-check';
import { updatePerson } from '../people/people.rules';
import { added, details, group, joined } from '../roster/roster-story.test-kit';
import { identityOf, rosterStream } from '../roster/roster.rules';
import { withKnownNames } from './import-list.rules';
import { matchPeople } from './import-matching.rules';
import { diffRoster } from './roster-diff.rules';

let ids = 0;
const listed = (name, email, groups = [], rest = {}) => ({ ...details(name, email), groups, ...rest });
const withId = (personId, name, email, externalId) => ({
  ...added(personId),
  personal: { ...details(name, email), externalId },
});

function sync(story, people, choices = {}) {
  const roster = given(rosterStream, ...story);
  const list = { mode: 'sync', people: withKnownNames(roster, people), ...choices };
  const matching = matchPeople(roster, list);
  const { events } = diffRoster(roster, list, matching, () => `new-${ids++}`);
  const after = given(rosterStream, ...story, events);
  const groupsOf = (id) => [...after.groups.filter(({ members }) => members.has(id)).keys()].sort();
  return { events, after, groupsOf, outcomes: matching.matches.map((one) => one.personId ?? one.outcome) };
}

const mia = added('mia', 'Mia Lee', 'lee@home');

it('goes by the school’s id before the name and address', () => {
  const story = [withId('one', 'Mia Lee', 'old@home', 'S1')];
  const { outcomes, after } = sync(story, [
    listed('Mia Lee', 'old@home', [], { externalId: 'S2' }),
    listed('Mia Okafor', 'new@home', [], { externalId: 's1' }),
  ]);
  expect(outcomes).toEqual(['new', 'one']);
  expect(after.personByIdentity.size).toBe(2);
});

it('adds somebody without the id, if the teacher says that its holder is another', () => {
  const people = [listed('Tom Gray', 'tom@home', [], { externalId: '1' })];
  const { events } = sync([withId('mia', 'Mia Lee', 'lee@home', '1')], people, {
    chosenMatches: new Map([[0, null]]),
  });
  expect(events).toMatchObject([{ type: 'PersonAdded', personal: { externalId: null } }]);
});

it('changes an address as an edit by hand does, and unsubscribes nobody who is known', () => {
  const story = [mia, { type: 'Unsubscribed', data: { personId: 'mia', reader: 'student' } }];
  expect(sync(story, [listed('Mia Lee', 'new@home', [], { unsubscribed: true })]).events).toEqual(
    updatePerson(given(rosterStream, story), 'mia', { email: 'new@home' }),
  );
});

it('clears nothing for an empty cell, and adds to the teacher’s notes', () => {
  const story = [{ ...mia, personal: { ...mia.personal, notes: 'Shy', guardianEmail: 'eva@home' } }];
  const { after } = sync(story, [listed('MIA LEE', 'lee@home', [], { notes: 'Violin' })]);
  expect(after.people.get('mia').details).toMatchObject({
    fullName: 'Mia Lee',
    notes: 'Shy\nViolin',
    guardianEmail: 'eva@home',
  });
});

it('keeps twins two', () => {
  const maria = added('maria', 'Maria Lee', 'lee@home');
  const twins = [listed('Mario Lee', 'lee@home'), listed('Maria Lee', 'lee@home')];
  expect(sync([maria], twins).outcomes).toEqual(['new', 'maria']);
});

it.each([
  ['Li Wei', 'Li Na', 'undecided'],
  ['Maria Jose Silva', 'Maria Clara Silva', 'undecided'],
  ['Daniel Voss', 'Daniela Voss', 'undecided'],
  ['Mario Lee', 'Maria Lee', 'undecided'],
  ['Jon Berg', 'John Berg', 'known'],
  ['Sam Berg', 'Samuel Berg', 'known'],
  ['Leo Fischer', 'Leo Fisher', 'known'],
])('at the address of %s, takes %s as %s', (name, other, outcome) => {
  expect(sync([added('known', name, 'family@home')], [listed(other, 'family@home')]).outcomes).toEqual([
    outcome,
  ]);
});

it('leaves it to the teacher when two entries may be one person, who then leaves no group', () => {
  const people = [listed('Mia Lee', 'a@home', ['7A']), listed('Mia Lee', 'b@home', ['7A'])];
  const story = [mia, group('7A', 'mia')];
  expect(sync(story, people)).toMatchObject({ outcomes: ['undecided', 'undecided'], events: [] });
  expect(sync(story, people, { chosenMatches: new Map([[1, 'mia']]) }).outcomes).toEqual(['new', 'mia']);
});

it('does not give somebody the address of a namesake in another class', () => {
  const { outcomes, events } = sync([mia, group('7A', 'mia')], [listed('Mia Lee', 'other@home', ['9C'])]);
  expect([outcomes, events]).toEqual([['undecided'], []]);
});

it('does not make one person a double of another', () => {
  const story = [mia, withId('copy', 'Mya Lee', 'old@home', '1'), group('7A', 'mia', 'copy')];
  expect(sync(story, [listed('Mia Lee', 'lee@home', ['7A'], { externalId: '1' })]).events).toEqual([]);
});

describe('groups', () => {
  const story = [
    mia,
    added('Leo'),
    added('Tom'),
    group('7A', 'mia', 'Tom'),
    group('7B', 'Leo'),
    group('Choir', 'mia', 'Tom'),
  ];
  const people = [listed('Mia Lee', 'lee@home', ['7 b']), listed('Leo', 'leo@home.example', ['7A', '7B'])];

  it('match the list where it names them, and nobody leaves one before joining the other', () => {
    const { groupsOf, events } = sync(story, people);
    expect(['mia', 'Leo', 'Tom'].map(groupsOf)).toEqual([['7B', 'Choir'], ['7A', '7B'], ['Choir']]);
    expect(events.at(-1).type).toBe('MemberLeft');
  });

  it.each([
    ['leave.0', 'mia', ['7A', '7B', 'Choir']],
    ['join.1', 'Leo', ['7B']],
    ['gone.Tom', 'Tom', ['7A', 'Choir']],
    ['gone', 'Tom', ['7A', 'Choir']],
  ])('stay as they are for %s', (change, personId, groups) => {
    expect(sync(story, people, { except: new Set([change]) }).groupsOf(personId)).toEqual(groups);
  });

  it('keep somebody whose row could not be read', () => {
    expect(sync(story, people, { unread: [{ fullName: 'Tom', email: '' }] }).groupsOf('Tom')).toContain('7A');
  });

  it('of one name are told apart by their members', () => {
    const thisYear = [{ ...group('7A')[0], data: { groupId: 'now' } }, joined('now', ['Leo'])];
    const { groupsOf } = sync([...story, thisYear], [listed('Leo', 'leo@home.example', ['7A'])]);
    expect(['Leo', 'Tom'].map(groupsOf)).toEqual([
      ['7B', 'now'],
      ['7A', 'Choir'],
    ]);
  });
});

it('changes nothing when any list is imported again, and never gives two people one identity or id', () => {
  const anybody = fc.record({
    fullName: fc.constantFrom(
      'Mia Lee',
      'Mila Lee',
      'Mia Rose Lee',
      'Mia Berg',
      'Leo Lee',
      'Jon Berg',
      'John Berg',
    ),
    email: fc.constantFrom('a@home', 'b@home', 'c@home'),
    guardianEmail: fc.constantFrom(null, 'g@home', 'h@home'),
    externalId: fc.constantFrom(null, null, null, '1', '2', '3'),
    notes: fc.constantFrom(null, 'Shy', 'Violin'),
    groups: fc.subarray(['7A', '7B', 'Choir']),
    unsubscribed: fc.boolean(),
  });
  // As a file is read: nobody twice, and no id twice.
  const anyList = fc
    .uniqueArray(anybody, { maxLength: 6, selector: identityOf })
    .map((people) =>
      people.map((one, n) =>
        people.findIndex(({ externalId }) => externalId === one.externalId) < n
          ? { ...one, externalId: null }
          : one,
      ),
    );
  fc.assert(
    fc.property(anyList, anyList, fc.constantFrom('add', 'sync'), (first, second, mode) => {
      const before = sync([], first).events;
      const { events, after } = sync(before, second, { mode });
      expect(sync([...before, ...events], second, { mode }).events).toEqual([]);
      expect(after.personByIdentity.size).toBe(after.people.size);
      expect(after.personByExternalId.size).toBe(
        after.people.count((one) => Boolean(one.details.externalId)),
      );
    }),
    cases(1_000),
  );
});
