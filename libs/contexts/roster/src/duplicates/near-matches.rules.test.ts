import { isLikeGroupName } from './like-names.rules';
import { NearMatches } from './near-matches.rules';

const person = (fullName, email = 'home@example.com', externalId?) => ({ fullName, email, externalId });
const likeness = (one, other) => new NearMatches([one]).of(other)[0]?.likeness;

it.each([
  ['Jon Berg', 'John Berg'],
  ['Éric Müller', 'Eric Mueller'],
  ['Alex Ruiz', 'Alexandra Ruiz'],
  ['Mia Lee', 'Mia Okafor'],
  ['Sean O’Brien', 'OBRIEN, Seán'],
  ['M. Lee', 'Mia Lee'],
])('takes %s and %s at one address for a near match', (one, other) => {
  expect(likeness(person(one), person(other))).toBe('same-address');
});

it.each([
  ['Mia Lee', 'Leo Lee'],
  ['Kim Cho', 'Min Cho'],
  ['Student 1', 'Student 2'],
  ['王小明', '王小红'],
])('takes %s and %s at one address for siblings', (one, other) => {
  expect(likeness(person(one), person(other))).toBeUndefined();
});

it.each([
  ['Mia Lee', 'Lee Mia', 'same-name'],
  ['Mia Lee', 'Mia Rose Lee', 'same-name'],
  ['Mary Ann Dale', 'Maryann Dale', 'same-name'],
  ['Jon Berg', 'John Berg', 'like-name'],
  ['Mia Lee', 'Mia Okafor', undefined],
  ['Mia', 'Mia Lee', undefined],
])('finds %s and %s at two addresses to be %s', (one, other, expected) => {
  expect(likeness(person(one), person(other, 'other@example.com'))).toBe(expected);
});

it('lets the school’s ids tell twins apart', () => {
  expect(likeness(person('Maria Lee', undefined, '1'), person('Mario Lee', undefined, '2'))).toBeUndefined();
});

it('compares a person with a bounded number of others, however many are alike', () => {
  const crowd = Array.from({ length: 2_000 }, () => person('Mia Lee'));
  expect(new NearMatches(crowd).of(person('Mia Lee'))).toHaveLength(20);
});

it.each([
  ['7b', '7 B', true],
  ['Year 7, Set 1', 'year 7 set 1', true],
  ['Piano', 'Pianos', true],
  ['7A', '7B', false],
  ['Year 7 Set 1', 'Year 1 Set 7', false],
  ['C++', 'C#', false],
])('finds the groups %s and %s alike: %s', (one, other, expected) => {
  expect(isLikeGroupName(one, other)).toBe(expected);
});
