import { ANA, listed, read } from './reading.test-kit';

it.each([
  'SIS ID,First Name,Last Name,Username,Password,Grade\n41,Marta,Olsen,molsen,Bl@ckbird7,9',
  'Name,Password\nMarta Olsen,Bl@ck.bird',
  '41,Marta,Olsen,molsen,Bl@ckbird7,9\n42,Tobias,Renner,trenner,Sp@rrow22,9',
])('refuses a table whose only @ is in a password: %j', (file) => {
  expect(() => read(file)).toThrow('no e-mail column');
});

describe.each(['Bl@ckbird7', 'bl@ckbird', 'blackbird7', 'x7!ckbirdQ'])('the password %s', (password) => {
  it.each([
    ['under its heading', 'Name,Email,Temp PW\nAna Ruiz,ana@example.com,#'],
    ['under an unknown heading', 'Name,Email,Lykilorð\nAna Ruiz,ana@example.com,#'],
    ['under no heading', 'Ana Ruiz,ana@example.com,#\nLeo Lee,,#'],
    ['in place of an address', 'Name,Email,Password\nAna Ruiz,ana@example.com,#\nLeo Lee,#'],
    ['in place of a guardian', 'Name,Email,Parent email,Unsubscribed\nAna Ruiz,ana@example.com,#,#'],
    [
      'moved by a comma',
      'Email,Name,Password,Class\nana@example.com,Ana Ruiz,#,\nl@example.com,Lee, Leo,#,7B',
    ],
    [
      'moved to an empty last cell',
      'Email,Name,Password,Class\nana@example.com,Ana Ruiz,#,\nl@example.com,Lee, Leo,#,',
    ],
    ['before a column without a heading', 'Name,Email,Password\nAna Ruiz,ana@example.com,#,paid'],
    [
      'after a stray quotation mark',
      'Name,Email,Class,Password\nAna Ruiz,ana@example.com,,#\nLeo,l@example.com,"7B,#\nMia,m@example.com,7B",#',
    ],
    ['after an address in a list', 'Ana Ruiz <ana@example.com> #\n#\nPassword: #'],
    ['beside a bare address', 'ana.ruiz@example.com #'],
  ])('is not shown %s', (_, file) => {
    const roster = read(file.replaceAll('#', password));
    expect(roster.people).toMatchObject([{ fullName: 'Ana Ruiz' }]);
    expect(JSON.stringify(roster)).not.toContain('ckbird');
  });
});

it('shows of an unused column only what is plainly no password, until it is given a use', () => {
  const file = 'Name,Email,A,B,C,D\nAna Ruiz,ana@example.com,Kim Holt,7B,kim@example.com,Sunshine';
  const samples = (corrections?) => read(file, corrections).columns.flatMap((column) => column.samples);
  expect(samples().slice(2)).toEqual(['Kim Holt', '7B', 'kim@example.com', '••••••']);
  const columns = ['fullName', 'email', 'unused', 'unused', 'unused', 'group'];
  expect(samples({ columns }).at(-1)).toBe('Sunshine');
  expect(listed(file, { columns })).toEqual([`${ANA} Sunshine`]);
});
