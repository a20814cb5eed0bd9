import { refuseRosterBeyond } from '../billing/plan-limits';
import { added, details, given, group, time } from '../story.test-kit';
import { createGroup } from './groups';
import { isImportUnfinished, nextPartOfImport } from './import-parts';
import { withKnownNames } from './import-plan';
import { addMember } from './memberships';
import { addPerson } from './people';
import { withoutLapsedReservations } from './reservations';
import { rosterStream } from './roster';

const unlimited = { name: 'Large', maxPeople: null, maxGroups: null };
let ids = 0;
const part = (story, list, plan = unlimited) =>
  nextPartOfImport(given(rosterStream, story), list, { plan, newId: () => `id-${ids++}`, addedSoFar: 0 });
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
    { type: 'MemberJoined', data: { personIds: ['mia'], sendOpenHomework: false } },
    { type: 'MemberJoined', data: { groupId: 'Piano', personIds: [events[0].data.personId] } },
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
    const events = [...story];
    while (isImportUnfinished(given(rosterStream, events), list)) events.push(...part(events, list, plan));
    const { people, groups } = given(rosterStream, events);
    expect(people.size).toBe(5_001);
    expect([...groups.values()].map(({ members }) => members.size)).toEqual([5_000, 5_000]);
  });
});
