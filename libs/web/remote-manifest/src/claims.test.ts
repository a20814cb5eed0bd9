import { ownerOf, settleClaims } from './claims';

const remote = (name, ...routes) => ({ name, routes });
const homework = remote('homework', '/homework', '/submissions');
const shellRoutes = ['/', '/account/security'];

it.each([
  ['/homework/shelf', 'belongs to "homework"'],
  ['/Submissions', 'belongs to "homework"'],
  ['/account/security', 'is a page of the shell'],
  ['/', 'is a page of the shell'],
  ['/api/books', 'belongs to the server'],
  ['/:anything', 'does not start with a fixed word'],
  ['/*', 'does not start with a fixed word'],
])('leaves out a remote with the route %s, and no other', (route, why) => {
  const billing = remote('billing', '/account');
  const { accepted, refused } = settleClaims(
    [homework, remote('library', '/account/books', route), billing],
    shellRoutes,
  );
  expect(accepted).toEqual([homework, billing]);
  expect([...refused]).toEqual([['library', `its route ${route} ${why}`]]);
});

it('gives a remote every address under its first segments', () => {
  expect(ownerOf([homework], '/submissions/of/last/year')).toBe(homework);
  expect(ownerOf([homework], '/homework-club')).toBeUndefined();
});
