import { given } from '@chalkpost/rules/test-kit';
import { similarPeople } from '../duplicates/duplicates.rules';
import { ENDED, followLink } from '../duplicates/merges.rules';
import { mergePeople } from '../duplicates/merging.rules';
import { differences } from '../import/import-details.rules';
import { withKnownNames } from '../import/import-list.rules';
import { matchPeople } from '../import/import-matching.rules';
import { added, details, personDeleted } from '../roster/roster-story.test-kit';
import { rosterStream } from '../roster/roster.rules';
import { addressOf } from './addresses.rules';
import { addPerson, updatePerson } from './people.rules';
import { isSharedAddress } from './shared-addresses.rules';

const [ACCENTED, ENCODED] = ['ines@bücherei.example', 'ines@xn--bcherei-n2a.example'];
const roster = (...events) => given(rosterStream, added('ines', 'Ines Roy', ACCENTED), ...events);
const twin = added('twin', 'Ines Roy', ENCODED);

describe('an address whose domain is spelled the other way', () => {
  it('is the same person to a form and to an import', () => {
    const listed = { ...details('Ines Roy', ENCODED), groups: [] };
    expect(() => addPerson(roster(), 'new', listed)).toThrow('already in your people');
    expect(similarPeople(roster(), details('Ines Valcourt', ENCODED))).toMatchObject([
      { likeness: 'same-address' },
    ]);
    expect(matchPeople(roster(), { people: [listed] }).matches).toMatchObject([{ personId: 'ines' }]);
    expect(differences(details('Ines Roy', ACCENTED), listed)).toEqual([]);
    expect(withKnownNames(roster(), [{ ...listed, fullName: 'Ines', unnamed: true }])).toMatchObject([
      { fullName: 'Ines Roy' },
    ]);
  });

  it('is the same inbox for a guardian and for a sibling', () => {
    expect(addressOf({ email: ACCENTED, guardianEmail: ENCODED }, 'guardian')).toBeUndefined();
    expect(isSharedAddress(roster(added('leo', 'Leo Roy', ENCODED)), ACCENTED)).toBe(true);
  });

  it('ends no link and no unsubscription when it is typed in', () => {
    const before = [
      { type: 'Unsubscribed', data: { personId: 'ines', reader: 'student' } },
      { type: 'LinksReplaced', data: { personId: 'ines', linkGeneration: 1 } },
    ];
    const after = roster(before, updatePerson(roster(before), 'ines', { email: ENCODED }));
    expect(after.people.get('ines')).toMatchObject({
      details: { email: ENCODED },
      linkGeneration: 1,
      unsubscribed: { student: true },
      addressedSince: { student: 0 },
    });
  });
});

describe('a log that took the two spellings for two addresses', () => {
  const twinsLink = (state) => followLink(state, { personId: 'twin', generation: 0 }, 'student');

  it('keeps the links ended that a change or a merge ended', () => {
    const changed = {
      type: 'PersonUpdated',
      data: { personId: 'ines', linkGeneration: 1 },
      personal: details('Ines Roy', ENCODED),
    };
    expect(roster(changed).people.get('ines').addressedSince.student).toBe(1);
    const merged = { type: 'PersonDeleted', data: { personId: 'twin', mergedInto: 'ines' } };
    expect(twinsLink(roster(twin, merged))).toEqual({ personId: 'ines', generation: ENDED });
  });

  it('lets both people be edited, and merged with their links', () => {
    for (const id of ['ines', 'twin'])
      expect(updatePerson(roster(twin), id, { notes: 'Twice' })).toHaveLength(1);
    const merged = roster(twin, mergePeople(roster(twin), 'twin', 'ines'));
    expect(twinsLink(merged)).toEqual({ personId: 'ines', generation: 0 });
  });

  it.each([
    ['ines', 'twin'],
    ['twin', 'ines'],
  ])('still knows the other once %s is deleted', (gone, left) => {
    expect(() => addPerson(roster(twin, personDeleted(gone)), 'new', twin.personal)).toThrow(
      expect.objectContaining({ details: { personId: left } }),
    );
    const both = roster(twin, personDeleted(gone), personDeleted(left));
    expect(addPerson(both, 'new', twin.personal)).toHaveLength(1);
  });
});
