import { toCsv } from '@chalkpost/spreadsheets';
import { isAddress } from './addresses';
import { ANA, ERIC, listed, read } from './reading.test-kit';
import { rosterRows } from './roster-rows';

const card = (...lines) => ['BEGIN:VCARD', ...lines, 'EMAIL:ana@example.com', 'END:VCARD'].join('\n');

describe('addresses', () => {
  it.each(['Username', 'Student login', 'SIS Login ID', 'UPN', 'userPrincipalName', 'Benutzername'])(
    'under "%s" stand in for an empty e-mail cell, and for no other',
    (heading) => {
      const rows = [
        'Éric Müller,e7@login.example,eric@example.com',
        'Ana Ruiz,ana@example.com,',
        'Leo Lee,llee,',
      ];
      const file = [`Name,${heading},Email`, ...rows].join('\n');
      expect(listed(file)).toEqual([ERIC, ANA]);
      expect(read(file).skipped).toEqual([{ row: 4, reason: '"Leo Lee" has no e-mail address' }]);
    },
  );

  it('under a username come before a parent’s', () => {
    expect(read('Name,Parent email,Username\nAna,eva@example.com,ana@example.com').people).toMatchObject([
      { email: 'ana@example.com', guardianEmail: 'eva@example.com' },
    ]);
  });

  it.each([
    ['niamh.o’dea@example.com', "niamh.o'dea@example.com"],
    ['ana–ruiz@example.com', 'ana-ruiz@example.com'],
    ['‘ana@example.com’', 'ana@example.com'],
    ['soﬁa＠example.com', 'sofia@example.com'],
  ])('such as %s are straightened in a file, and refused in a form', (typed, meant) => {
    expect(read(`Name,Email,Parent email\nNiamh O’Dea,${typed},${typed}`).people).toMatchObject([
      { fullName: 'Niamh O’Dea', email: meant, guardianEmail: meant },
    ]);
    expect([isAddress(typed), isAddress(meant)]).toEqual([false, true]);
  });

  it('in a list lose the curled quotation marks around their names', () => {
    expect(listed('“Müller, Éric” <eric@example.com>, ‘Ana Ruiz’ <ana@example.com>')).toEqual([ERIC, ANA]);
  });

  it.each([
    ['no email', []],
    ['ask the office', ['The guardian’s address is not valid, so "Ana Ruiz" is listed without it']],
    ['eva@example,com', [expect.stringContaining('"eva@example,com" is not valid')]],
  ])('of a guardian that read "%s" do not cost the student their row', (cell, reasons) => {
    const file = `Name;Email;Guardian email\nAna Ruiz;ana@example.com;${cell}\nLeo;leo@example.com;kim@example.com`;
    const { people, leftOut } = read(file);
    expect(people).toMatchObject([{ guardianEmail: null }, { guardianEmail: 'kim@example.com' }]);
    expect(leftOut.map(({ reason }) => reason)).toEqual(reasons);
  });
});

describe('roles', () => {
  const withRoles = (heading, ...roles) =>
    read([`Name;Email;${heading}`, ...roles.map((role, n) => `Kim;k${n}@example.com;${role}`)].join('\n'));

  it.each([
    'Lecturer',
    'TA',
    'Student teacher',
    'Staff member',
    'Head of Year',
    'Parent of student',
    'Dozentin',
  ])('skip "%s"', (role) => {
    expect(withRoles('Role', role).skipped).toEqual([
      { row: 2, reason: `The role is "${role}", and not student` },
    ]);
  });

  it('skip an unknown one only where others are called students', () => {
    const roles = [
      'Student',
      'Bursar',
      '',
      'n/a',
      'Prefect',
      'Head girl',
      'Studentin',
      'ｐｕｐｉｌ',
      'Teacher, Student',
    ];
    expect(withRoles('Role', ...roles).skipped).toMatchObject([{ row: 3 }]);
    expect(withRoles('Role', 'Hamlet', 'Ophelia').skipped).toEqual([]);
  });

  it('are found under any heading', () => {
    expect(withRoles('Status', 'Pupil', 'Staff').skipped).toMatchObject([{ row: 3 }]);
  });
});

describe('a vCard', () => {
  it.each([
    ['N:Ruiz;Ana;Eva\\, Sol;;', 'FN:Ana Eva\\, Sol Ruiz', 'Ana Eva, Sol Ruiz'],
    ['N:Ruiz;Ana;;;BSc', 'FN:Ana Ruiz\\, BSc', 'Ana Ruiz, BSc'],
    ['N:Ruiz;Ana;;;', 'FN:Ruiz\\, Ana', 'Ana Ruiz'],
    ['N:Ruiz;Ana;Eva,Sol;;', 'FN:Ruiz\\, Ana Eva\\, Sol', 'Ana Eva Sol Ruiz'],
    ['N:Ruiz;Ana;Eva,Sol;;', 'FN:', 'Ana Eva Sol Ruiz'],
    ['N:Ruiz;Ana;;;', 'FN:ana@example.com', 'Ana Ruiz'],
    ['N:;;;;', 'FN:Ruiz\\, Ana', 'Ana Ruiz'],
  ])('with %s and %s names %s', (parts, shown, fullName) => {
    expect(read(card(parts, shown)).people).toMatchObject([{ fullName }]);
  });

  it('makes no classes of an address book’s own categories', () => {
    const categories = 'My Contacts,Starred in Android,System Group: Friends,Imported on 3/9,Piano';
    expect(listed(card('FN:Ana Ruiz', `CATEGORIES:${categories}`))).toEqual([`${ANA} Piano`]);
  });
});

describe('a comma', () => {
  it.each([
    ['Class', 'Year 7, Set 1', ['Year 7, Set 1']],
    ['Class', 'Maths, higher; Piano,', ['Maths, higher', 'Piano']],
    ['Groups', 'Piano, Year 7, Set 1, Year 8, Set 2', ['Piano', 'Year 7, Set 1', 'Year 8, Set 2']],
    ['Groups', 'Set 1, Set 2', ['Set 1', 'Set 2']],
    ['Groups', 'Piano,"Maths, higher",,Theory,', ['Piano', 'Maths, higher', 'Theory']],
  ])('under %s in %j gives %j', (heading, cell, groups) => {
    expect(read(`Name\tEmail\t${heading}\nAna\tana@example.com\t${cell}`).people).toMatchObject([{ groups }]);
  });

  it.each([[['Year 7, Set 1']], [['Year 7', 'Set 1']]])(
    'keeps %j through an export, also with other headings',
    (groups) => {
      const ana = { fullName: 'Ana', email: 'ana@example.com', guardianEmail: null, notes: null, groups };
      const file = toCsv(rosterRows([ana])).toString();
      expect(read(file).people).toMatchObject([ana]);
      expect(read(file.replace('Full name', 'Name')).people).toMatchObject([ana]);
    },
  );
});

describe('the school’s id', () => {
  const ids = (heading, ...cells) => {
    const rows = cells.map((cell, n) => `${cell};Kim;k${n}@example.com`);
    const { people, leftOut } = read([`${heading};Name;Email`, ...rows].join('\n'));
    return { ids: people.map(({ externalId }) => externalId), noted: leftOut.map(({ row }) => row) };
  };

  it('keeps its zeros, and is not the number of the row', () => {
    expect(ids('Student ID', '00417', 'n/a').ids).toEqual(['00417', undefined]);
    expect(ids('sourcedId', '1', '2').ids).toEqual(['1', '2']);
    expect(ids('ID', '1', '2').ids).toEqual([undefined, undefined]);
  });

  it('is left out, with a note, where two share it or a spreadsheet has rounded it', () => {
    expect(ids('UPN', 'a1', 'A1', '1.23E+12', 'b2')).toEqual({
      ids: [undefined, undefined, undefined, 'b2'],
      noted: [2, 3, 4],
    });
  });

  it('goes through an export, as unsubscribes do', () => {
    const person = { guardianEmail: 'eva@example.com', notes: null, groups: [] };
    const people = [
      {
        ...person,
        fullName: 'Ana',
        email: 'a@example.com',
        externalId: '1',
        unsubscribed: true,
        guardianUnsubscribed: false,
      },
      {
        ...person,
        fullName: 'Leo',
        email: 'l@example.com',
        externalId: '-',
        unsubscribed: false,
        guardianUnsubscribed: true,
      },
    ];
    expect(read(toCsv(rosterRows(people))).people).toEqual(people);
  });
});

it('an older export, which ends after the notes, says nothing of unsubscribes', () => {
  const file = 'Full name,Email,Groups,Guardian email,Notes\n"Ruiz, Ana",ana@example.com,"Year 7, Set 1",,';
  expect(read(file).people).toEqual([
    {
      fullName: 'Ruiz, Ana',
      email: 'ana@example.com',
      groups: ['Year 7', 'Set 1'],
      guardianEmail: null,
      notes: null,
    },
  ]);
});
