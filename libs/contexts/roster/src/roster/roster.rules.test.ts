import { given } from '@chalkpost/rules/test-kit';
import { createGroup, deleteGroup, updateGroup } from '../groups/groups.rules';
import { addMember, moveMembers, removeMember } from '../groups/memberships.rules';
import { addPerson, deletePerson, updatePerson } from '../people/people.rules';
import { added, details, group, groupDeleted, joined, left, personDeleted } from './roster-story.test-kit';
import { rosterStream } from './roster.rules';

const roster = (...events) =>
  given(
    rosterStream,
    added('mia', 'Mia Lee', 'lee@home.example'),
    added('leo'),
    group('7b', 'mia'),
    ...events,
  );
const ids = (count) => Array.from({ length: count }, (_, index) => `p${index}`);

describe('people', () => {
  it('takes a sibling with the same address as another person', () => {
    expect(addPerson(roster(), 'zoe', details('Zoe Lee', 'lee@home.example'), ['7b', '7b'])).toEqual([
      added('zoe', 'Zoe Lee', 'lee@home.example'),
      joined('7b', ['zoe']),
    ]);
  });

  it('knows the same name and address again, whatever the case and spacing', () => {
    const refusal = expect.objectContaining({ code: 'person-exists', details: { personId: 'mia' } });
    expect(() => addPerson(roster(), 'new', details('mia  LEE', 'Lee@Home.example'))).toThrow(refusal);
    expect(() => updatePerson(roster(), 'leo', { fullName: 'Mia Lee', email: 'lee@home.example' })).toThrow(
      refusal,
    );
  });

  it('lets a deleted person be added afresh', () => {
    expect(
      addPerson(roster(personDeleted('mia')), 'new', details('Mia Lee', 'lee@home.example')),
    ).toHaveLength(1);
  });

  it('raises the link generation when the address is corrected, and only then', () => {
    const generationAfter = (changes) => updatePerson(roster(), 'mia', changes)[0].data.linkGeneration;
    expect(generationAfter({ email: 'lee@house.example' })).toBe(1);
    expect(generationAfter({ email: 'LEE@home.example' })).toBe(0);
    expect(generationAfter({ notes: 'Left-handed' })).toBe(0);
  });

  it('ends the guardian’s links with any address, and the student’s only with their own', () => {
    const generationsAfter = (...events) => {
      const { linkGeneration, guardianLinkGeneration } = roster(...events).people.get('mia');
      return [linkGeneration, guardianLinkGeneration];
    };
    const [guardian] = updatePerson(roster(), 'mia', { guardianEmail: 'gran@home.example' });
    expect(generationsAfter(guardian)).toEqual([0, 1]);
    expect(
      generationsAfter(guardian, updatePerson(roster(guardian), 'mia', { email: 'mia@home.example' })),
    ).toEqual([1, 2]);
    expect(generationsAfter({ ...guardian, data: { personId: 'mia', linkGeneration: 1 } })).toEqual([1, 1]);
  });

  it('moves a person between groups', () => {
    expect(updatePerson(roster(group('8a')), 'mia', {}, ['8a'])).toEqual([
      joined('8a', ['mia']),
      left('7b', ['mia']),
    ]);
  });

  it('takes a deleted person out of their groups', () => {
    expect(roster(personDeleted('mia')).groups.get('7b').members.size).toBe(0);
  });

  it('refuses the 50,001st person', () => {
    const full = given(
      rosterStream,
      ids(50_000).map((id) => added(id)),
    );
    expect(() => addPerson(full, 'new', details('One More'))).toThrow(
      'A teacher can have at most 50,000 people',
    );
  });
});

describe('groups', () => {
  it('sets the members to those given', () => {
    expect(updateGroup(roster(), '7b', {}, ['leo'])).toEqual([left('7b', ['mia']), joined('7b', ['leo'])]);
  });

  it('moves members, and refuses whole if one is in neither group', () => {
    const move = (personIds, to = '8a') => moveMembers(roster(group('8a')), '7b', to, personIds, true);
    expect(move(['mia', 'mia'])).toEqual([joined('8a', ['mia'], true), left('7b', ['mia'])]);
    expect(() => move(['mia', 'leo'])).toThrow('leo is not a member of 7b');
    expect(() => move(['mia'], '7b')).toThrow('Choose another group');
  });

  it('refuses the 5,001st member', () => {
    const full = roster(group('all', ...ids(5_000)));
    expect(() => addMember(full, 'all', 'leo', false)).toThrow('A group can have at most 5,000 members');
  });

  it('refuses whole when one member is unknown', () => {
    expect(() => createGroup(roster(), '8a', { name: '8a' }, ['mia', 'nobody'])).toThrow('Person not found');
  });

  it('takes no members once deleted', () => {
    expect(() => addMember(roster(groupDeleted('7b')), '7b', 'leo', false)).toThrow('Group not found');
  });
});

it('yields nothing when a finished action is repeated', () => {
  expect(addMember(roster(), '7b', 'mia', false)).toEqual([]);
  expect(removeMember(roster(), '7b', 'leo')).toEqual([]);
  expect(updatePerson(roster(), 'mia', { fullName: 'Mia Lee' }, ['7b'])).toEqual([]);
  expect(deletePerson(roster(personDeleted('mia')), 'mia')).toEqual([]);
  expect(deleteGroup(roster(groupDeleted('7b')), '7b')).toEqual([]);
});

it('leaves the state that it evolves from as it was', () => {
  const before = roster();
  rosterStream.evolve(before, { ...personDeleted('mia'), revision: 4 });
  expect(before.people.has('mia')).toBe(true);
  expect(before.groups.get('7b').members.has('mia')).toBe(true);
});
