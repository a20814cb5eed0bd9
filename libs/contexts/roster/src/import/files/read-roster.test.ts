import { readdirSync } from 'node:fs';
import { toCsv } from '@chalkpost/spreadsheets';
import { ANA, ERIC, listed, read, sample } from './reading.test-kit';
import { rosterRows } from './roster-rows';

const expected = JSON.parse(sample('expected.json').toString());

describe('the sample rosters', () => {
  it('all have an expected result', () => {
    const files = readdirSync(new URL('fixtures', import.meta.url)).filter(
      (name) => !/^\.|\.json$/.test(name),
    );
    expect(files.sort()).toEqual(Object.keys(expected).sort());
  });

  it.each(Object.keys(expected).filter((name) => expected[name].people))('%s gives its people', (name) => {
    const { people, skipped } = read(sample(name));
    expect(
      people.map(({ fullName, email, groups }) => ({ fullName, email: email.toLowerCase(), groups })),
    ).toEqual(expected[name].people);
    expect(skipped.map(({ row }) => row)).toEqual(expected[name].skippedRows ?? []);
  });

  it('a gradebook without addresses is refused for that', () => {
    expect(() => read(sample('canvas-gradebook.csv'))).toThrow('The file has no e-mail column');
  });

  it('a password is in no part of the result', () => {
    expect(JSON.stringify(read(sample('oneroster-users.csv')))).not.toContain('never-keep-this');
  });
});

describe('columns', () => {
  it.each([
    ['Name;Vorname;E-Mail-Adresse;Klasse', 'Müller;Éric;eric@example.com;7B'],
    ['Nombre,Apellidos,Correo electrónico,Grupo', 'Éric,Müller,eric@example.com,7B'],
    ['Cognome;Nome;Posta elettronica;Classe', 'Müller;Éric;eric@example.com;7B'],
    ["Nom de l'élève;Prénom de l'élève;Adresse mél;Classe", 'Müller;Éric;eric@example.com;7B'],
    ['Achternaam|Voornaam|E-mailadres|Klas', 'Müller|Éric|eric@example.com|7B'],
    ['Nazwisko;Imię;Adres e-mail;Klasa', 'Müller;Éric;eric@example.com;7B'],
    ['Фамилия\tИмя\tЭл. почта\tКласс', 'Müller\tÉric\teric@example.com\t7B'],
    ["student_last_name,Student's First Name,Contact,Group(s)", 'Müller,Éric,eric@example.com,7B'],
    [
      'Teacher,Teacher email,Student,Email,Section',
      'Kim Holt,kim@example.com,"Müller, Éric",eric@example.com,7B',
    ],
    ['Name,First name,Email,Class', 'Éric Müller,Éric,eric@example.com,7B'],
    ['Who,Where,Class', 'Éric Müller,mailto:eric@example.com,7B'],
    ['Name, Email, Class', '"Müller, Éric", "eric@example.com", 7B'],
    ['Child,Parent name,Parent email,Class', 'Éric Müller,Eva Müller,eric@example.com,7B'],
    ['Teacher:,kim@example.com\nName,Email,Class', 'Éric Müller,eric@example.com,7B'],
    ['sep=;\nName;Email;Class', 'Müller, Éric;eric@example.com;7B'],
  ])('are known under %j', (header, row) => {
    expect(listed(`${header}\n${row}\n`)).toEqual([`${ERIC} 7B`]);
    expect(read(`${header}\n${row}\n`).skipped).toEqual([]);
  });

  it.each([
    'Éric Müller,eric@example.com\nAna Ruiz,ana@example.com',
    'eric@example.com\tÉric\tMüller\rana@example.com\tAna\tRuiz',
    '1;emuller;"Müller, Éric";eric@example.com;x7!kQ2pp\n2;aruiz;"Ruiz, Ana";ana@example.com;Zq81-ff0',
    'Nafn nemanda,Netfang\nÉric Müller,eric@example.com\nAna Ruiz,ana@example.com',
  ])('are known by their content in %j', (text) => {
    expect(listed(text)).toEqual([ERIC, ANA]);
  });

  it('without headings, a class and a second address are the group and the guardian', () => {
    const { people } = read(
      'Ana Ruiz,7B,ana@example.com,eva@example.com\nLeo Lee,7C,leo@example.com,kim@example.com',
    );
    expect(people[0]).toMatchObject({
      fullName: 'Ana Ruiz',
      groups: ['7B'],
      guardianEmail: 'eva@example.com',
    });
  });

  it('a guardian’s address is told from the student’s wherever it stands', () => {
    const { people } = read(
      'E-Mail der Eltern;Name;E-Mail\neva@example.com;Ana Ruiz;ana@example.com\n-;Leo;leo@example.com',
    );
    expect(people.map(({ email, guardianEmail }) => [email, guardianEmail])).toEqual([
      ['ana@example.com', 'eva@example.com'],
      ['leo@example.com', null],
    ]);
  });

  it('take the teacher’s corrections', () => {
    const text = 'Ruiz,Ana,ana@example.com,Piano';
    expect(listed(text, { columns: ['lastName', 'firstName', 'email', 'groups'] })).toEqual([`${ANA} Piano`]);
    expect(() => read(text, { columns: ['fullName'] })).toThrow('Say which column');
  });
});

describe('rows', () => {
  it('that are skipped each say why, and count as in a spreadsheet', () => {
    const rows = [
      'Name,Email,Guardian email,Role,Notes',
      'Ana Ruiz,ana@example.com,eva@example.com,,"two\nlines"',
      '',
      'Tom Berg,,,',
      'Tom Berg,"tom@example,com",,',
      'Leo Lee,leo@example.com,mum at home,',
      'Kim Holt,kim@example.com,,Teacher',
      `${'n'.repeat(101)},long@example.com,,`,
      'ana  ruiz,ANA@example.com,,',
    ];
    expect(read(rows.join('\r\n')).skipped).toEqual([
      { row: 4, reason: '"Tom Berg" has no e-mail address' },
      { row: 5, reason: '"tom@example,com" is not a valid e-mail address' },
      { row: 7, reason: 'The role is "Teacher", and not student' },
      { row: 8, reason: 'The name is longer than 100 characters' },
      { row: 9, reason: 'The same name and address as in row 2' },
    ]);
  });

  it('of one person add up their groups', () => {
    const text = 'Name,Email,Class\nAna Ruiz,ana@example.com,Piano\nAna Ruiz,ana@example.com,Theory';
    expect(listed(text)).toEqual([`${ANA} Piano+Theory`]);
    expect(read(text).skipped).toEqual([]);
  });

  it('that a stray quotation mark has joined are no person', () => {
    const text = 'Name,Email\nAna Ruiz,ana@example.com\n"Leo,leo@example.com\nMia",mia@example.com';
    expect(listed(text)).toEqual([ANA]);
    expect(read(text).skipped).toEqual([{ row: 3, reason: expect.stringContaining('stray quotation mark') }]);
  });

  it('lose the colours of a terminal', () => {
    expect(listed('Name,Email\n\x1b[32mAna Ruiz\x1b[0m,ana@example.com')).toEqual([ANA]);
  });

  it('keep a suffix at the end of a name', () => {
    expect(listed('Name;Email\nAl King, Jr.;a@example.com\nKing, Bo, III;b@example.com')).toEqual([
      'Al King, Jr. <a@example.com>',
      'Bo King III <b@example.com>',
    ]);
  });
});

describe('address lists', () => {
  it.each([
    'Müller, Éric <eric@example.com>; Ruiz, Ana <ana@example.com>',
    "To: Éric Müller <eric@example.com>, 'Ana Ruiz' <ana@example.com>",
    'Éric Müller eric@example.com\nana@example.com Ana Ruiz',
    'eric@example.com (Éric Müller), ana@example.com (Ana Ruiz)',
    'Éric Müller - eric@example.com\r\n\r\nAna Ruiz: ana@example.com\r\n',
  ])('%j', (text) => {
    expect(listed(text)).toEqual([ERIC, ANA]);
  });

  it.each([', ', ';', ' ', '\n', '\t'])('name bare addresses that %j separates', (separator) => {
    expect(listed(['ana.ruiz@example.com', 'leo@example.com'].join(separator))).toEqual([
      'Ana Ruiz <ana.ruiz@example.com>',
      'Leo <leo@example.com>',
    ]);
  });

  it('list what is no address', () => {
    expect(read(`${ANA}\nTom <tom@example>\nLeo Lee`).skipped.map(({ row }) => row)).toEqual([2, 3]);
  });
});

describe('vCards', () => {
  it('are read with spaces at the ends of their lines, also within a folded address', () => {
    expect(listed(sample('contacts.vcf').toString().replaceAll('\r\n', '  \r\n'))).toEqual([ERIC, ANA]);
  });

  it('are read in versions 2.1 and 4, with the preferred address, groups and notes', () => {
    const text = [
      [
        'BEGIN:VCARD',
        'VERSION:2.1',
        'N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:M=C3=BC=',
        'ller;=C3=89ric;;;',
      ],
      ['EMAIL;WORK:old@example.com', 'EMAIL;PREF:eric@example.com', 'END:VCARD'],
      ['BEGIN:VCARD', 'VERSION:4.0', 'FN:Tom Berg', 'END:VCARD'],
      ['BEGIN:VCARD', 'VERSION:4.0', 'FN:Ana Ruiz', 'EMAIL:ana@example.com', 'NOTE:One\\nTwo\\, three'],
      ['CATEGORIES:myContacts,Piano,Year 7\\, set 2', 'END:VCARD'],
    ]
      .flat()
      .join('\r\n');
    expect(listed(text)).toEqual([ERIC, `${ANA} Piano+Year 7, set 2`]);
    expect(read(text)).toMatchObject({ people: [{}, { notes: 'One\nTwo, three' }], skipped: [{ row: 2 }] });
  });
});

describe('a file that cannot be read', () => {
  it.each([
    ['', 'The file is empty'],
    ['\uFEFF\r\n,,\r\n', 'The file is empty'],
    ['Name,Email\n', 'no people under them'],
    ['%PDF-1.7', 'a PDF'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'an old Excel file'],
    ['[{"email":"ana@example.com"}]', 'JSON'],
    [Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), 'neither text nor a workbook'],
    [
      'Name,Email\nAna,ana@example.com\n"Leo,leo@example.com\nMia,mia@example.com',
      'Row 3 has a quotation mark',
    ],
  ])('is refused with its cause (%#)', (content, cause) => {
    expect(() => read(content)).toThrow(cause);
  });

  it('has at most 10,000 people and 5 MB', () => {
    const file = (count) => Array.from({ length: count }, (_, n) => `Student,s${n}@example.com`).join('\n');
    expect(read(file(10_000)).people).toHaveLength(10_000);
    expect(() => read(file(10_001))).toThrow('at most 10,000 people');
    expect(() => read(Buffer.alloc(5 * 1024 * 1024 + 1, 'a'))).toThrow('at most 5 MB');
  });
});

it('an export reads back as it was, however odd its text', () => {
  const texts = [
    'Ruiz, Ana',
    '=1+1',
    "'=1+1",
    '-',
    '@home; +1',
    'say "hi"',
    '* star',
    'a ::: b',
    'two  spaces',
    'a|b',
  ];
  const people = texts.map((text, index) => ({
    fullName: text,
    email: `+${index}@example.com`,
    guardianEmail: index % 2 ? '-eva@example.com' : null,
    notes: `  ${text}\r\n\t=2\n`,
    groups: [text, 'Piano'],
  }));
  expect(read(toCsv(rosterRows(people)))).toMatchObject({ people, skipped: [] });
});

it('an export that ends with Ctrl-Z keeps it, unlike a file from DOS', () => {
  const ana = { fullName: 'Ana', email: 'ana@example.com', guardianEmail: null, groups: [], notes: 'a\x1a' };
  expect(read(toCsv(rosterRows([ana]))).people).toMatchObject([ana]);
});

it('shows a NUL in a sample as it would be stored', () => {
  expect(read('Name,Email,Notes\nAna,ana@example.com,a\0b').columns[2].samples).toEqual(['a\uFFFDb']);
});

it('comes to an end with a million accents on one letter', () => {
  expect(read(`Name,Email\nA${'\u0301\u0323'.repeat(5e5)},ana@example.com`).skipped).toEqual([
    { row: 2, reason: 'The name is longer than 100 characters' },
  ]);
});
