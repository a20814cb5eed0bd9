import { given, time } from '@chalkpost/rules/test-kit';
import { createGroup } from '../groups/groups.rules';
import { addMember } from '../groups/memberships.rules';
import { addPerson } from '../people/people.rules';
import { refuseRosterBeyond } from '../roster/roster-limits.rules';
import { added, details, group } from '../roster/roster-story.test-kit';
import { rosterStream } from '../roster/roster.rules';
import { withKnownNames } from './import-list.rules';
import { matchPeople } from './import-matching.rules';
import { isImportUnfinished, nextPartOfImport, refuseImportBeyond } from './import-parts.rules';
import { withoutLapsedReservations } from './reservations.rules';
import { diffRoster } from './roster-diff.rules';

const unlimited = { name: 'Large', maxPeople: null, maxGroups: null };
let ids = 0;
function part(story, list, pricePlan = unlimited) {
  const roster = given(rosterStream, story);
  const diff = diffRoster(roster, list, matchPeople(roster, list), () => `id-${ids++}`);
  refuseImportBeyond(pricePlan, roster, diff);
  return nextPartOfImport(roster, diff);
}
function finished(story, list, pricePlan) {
  const events = [...story, ...part(story, list, pricePlan)];
  const roster = given(rosterStream, events);
  return isImportUnfinished(roster, list, matchPeople(roster, list))
    ? finished(events, list, pricePlan)
    : roster;
}
const listed = (name, ...groups) => ({ ...details(name), groups });
const many = (count, prefix, ...groups) => ({
  people: Array.from({ length: count }, (_, index) => listed(`${prefix}${index}`, ...groups)),
});

it('adds only what is missing, and finds groups whatever their case', () => {
  const story = [added('mia'), ...group('Piano', 'mia')];
  const list = {
    people: [{ ...listed('MIA', 'piano', 'Theory'), notes: 'Changed' }, listed('Leo', 'PIANO')],
  };
  const events = part(story, list);
  expect(events).toMatchObject([
    { type: 'PersonAdded', personal: { fullName: 'Leo' } },
    { type: 'GroupCreated', text: { name: 'Theory' } },
    { type: 'MemberJoined', data: { groupId: 'Piano', personIds: [events[0].data.personId] } },
    { type: 'MemberJoined', data: { personIds: ['mia'], sendOpenHomework: false } },
    { type: 'PeopleImported', data: { added: 1, reserved: null } },
  ]);
  expect(part([...story, ...events], list)).toEqual([]);
});

it('takes a bare address for the person who has it', () => {
  const roster = given(rosterStream, added('1', 'Mia Lee', 'lee@home.example'));
  const bare = { ...details('Lee', 'LEE@home.example'), groups: [], unnamed: true };
  expect(withKnownNames(roster, [bare])).toMatchObject([{ fullName: 'Mia Lee' }]);
});

it('is refused before its first part if a limit leaves no room for its last', () => {
  expect(() => part([], many(2_001, 'a'), { ...unlimited, maxPeople: 2_000 })).toThrow(
    'this would add 2,001',
  );
  expect(() => part([], many(2_000, 'a', 'One', 'Two'), { ...unlimited, maxGroups: 1 })).toThrow(
    'allows 1 group',
  );
  expect(() => part([], many(5_001, 'a', 'Choir'))).toThrow('Choir would have 5,001');
});

it('loses no unsubscribe and no update where a long list is cut', () => {
  const known = many(900, 'a').people;
  const people = [
    ...many(600, 'b').people.map((person) => ({ ...person, unsubscribed: true })),
    ...known.map((person) => ({ ...person, email: `new.${person.email}` })),
  ];
  const after = finished(
    known.map(({ fullName }) => added(fullName)),
    { people, mode: 'sync' },
  ).people;
  expect(after.size).toBe(1_500);
  expect(after.count(({ unsubscribed }) => unsubscribed.student)).toBe(600);
  expect(after.count(({ linkGeneration }) => linkGeneration === 1)).toBe(900);
});

describe('an import that is under way', () => {
  const plan = { ...unlimited, maxPeople: 5_001, maxGroups: 2 };
  const list = { ...many(5_000, 'a', 'Theory'), groupId: 'Piano' };
  const before = [added('mia'), ...group('Piano')];
  const story = [...before, ...part(before, list, plan)];
  const roster = given(rosterStream, story);
  const addZoe = (state) => refuseRosterBeyond(plan, state, addPerson(state, 'zoe', details('Zoe')));

  it('keeps its room from other people, groups, members and imports', () => {
    expect(roster.people.size).toBeLessThan(1_000);
    expect(() => addZoe(roster)).toThrow('allows 5,001 people');
    const creating = createGroup(roster, 'choir', { name: 'Choir', description: null });
    expect(() => refuseRosterBeyond(plan, roster, creating)).toThrow('allows 2 groups');
    expect(() => addMember(roster, 'Piano', 'mia', false)).toThrow('at most 5,000 members');
    expect(() => part(story, many(1, 'b'), plan)).toThrow('allows 5,001 people');
  });

  it('gives the room up when it has stood still for ten minutes', () => {
    expect(() => addZoe(withoutLapsedReservations(roster, time('2027-03-01T10:09Z')))).toThrow('allows');
    expect(() => addZoe(withoutLapsedReservations(roster, time('2027-03-01T10:10Z')))).not.toThrow();
  });

  it('is finished by the same list, in its own room', () => {
    const { people, groups } = finished(story, list, plan);
    expect(people.size).toBe(5_001);
    expect([...groups.values()].map(({ members }) => members.size)).toEqual([5_000, 5_000]);
  });
});
