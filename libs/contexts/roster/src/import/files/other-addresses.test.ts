import { ANA, ERIC, listed, read } from './reading.test-kit';

describe('a roster with addresses that are not the student’s', () => {
  it.each([
    ['Contact Email', 'eva@example.com'],
    ['Mum’s email', 'eva@example.com'],
    ['Emergency contact email', null],
    ['Tutor email', null],
  ])('sends no homework to "%s", though it comes first', (heading, guardianEmail) => {
    expect(read(`Name,${heading},Email\nAna Ruiz,eva@example.com,ana@example.com`).people).toMatchObject([
      { email: 'ana@example.com', guardianEmail },
    ]);
  });

  it.each(['Contact email', 'Student contact email', 'User principal name'])(
    'takes "%s" where the student has no other',
    (heading) => {
      expect(listed(`Name,${heading}\nAna Ruiz,ana@example.com`)).toEqual([ANA]);
    },
  );

  it('finds the headings under a title that gives the teacher’s address, and shows no password', () => {
    const file = 'Teacher,Kim Lee,kim@example.com\n\nName,Email,Password\nAna Ruiz,ana@example.com,hunter';
    expect(listed(file)).toEqual([ANA]);
    expect(JSON.stringify(read(file))).not.toContain('hunter');
  });
});

describe('a roster without headings', () => {
  it('leaves out the numbers, bullets and full stops of a list', () => {
    expect(listed('1. Éric Müller eric@example.com\n• Ana Ruiz: ana@example.com.')).toEqual([ERIC, ANA]);
  });

  it('makes no groups of boys and girls', () => {
    const file = 'Ana Ruiz,a@example.com,Female\nBen Cole,b@example.com,Male\nCy Dunn,c@example.com,Female';
    expect(read(file).people.map(({ groups }) => groups)).toEqual([[], [], []]);
  });
});
