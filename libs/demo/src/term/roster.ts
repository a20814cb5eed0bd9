export const tutor = { fullName: 'Hannah Okafor', email: 'hannah@okafor-tutoring.example' };

export const groups = {
  year7: { name: 'Year 7 Maths', description: 'Number and data, for the first year of secondary school.' },
  gcse: { name: 'GCSE Maths', description: 'Higher tier. Algebra first, then past papers until the mocks.' },
  science: { name: 'Year 9 Science', description: 'Kitchen-table experiments, and how to write them up.' },
  writing: { name: 'Writing Club', description: 'Short pieces, read aloud. Ages 12 to 16.' },
  keyboard: { name: 'Keyboard Beginners', description: 'First tunes, and ten minutes of practice a day.' },
  catchUp: { name: 'Fractions Catch-up', description: 'One week, for those who missed fractions last year.' },
};
export type GroupKey = keyof typeof groups;

export interface Student {
  fullName: string;
  email: string;
  groups: GroupKey[];
  /** Punctual, unless this says otherwise. Those who slip start the term well. */
  habit?: 'last-minute' | 'slipping';
  guardianEmail?: string;
  notes?: string;
  /** The day, for one who comes in the middle of the term. */
  joins?: number;
}

const student = (
  fullName: string,
  address: string,
  groups: GroupKey[],
  more?: Partial<Student>,
): Student => ({
  fullName,
  email: `${address}.example`,
  groups,
  ...more,
});

/** Within a group, the strongest come first. */
export const students = {
  priya: student('Priya Raman', 'priya.raman@hillside', ['year7']),
  zoe: student('Zoë Lefèvre', 'zoe.lefevre@hillside', ['year7', 'writing']),
  mia: student('Mia Lee', 'lee.family@post', ['year7'], {
    notes: 'Leo’s twin. They share their mother’s address.',
  }),
  yusuf: student('Yusuf Demir', 'yusuf.demir@hillside', ['year7']),
  anh: student('Nguyễn Minh Anh', 'minhanh@post', ['year7']),
  isla: student('Isla MacLeod', 'isla.macleod@hillside', ['year7'], {
    joins: -17,
    notes: 'Moved from Inverness in the middle of term. Has not met percentages yet.',
  }),
  kwame: student('Kwame Boateng', 'kwame.b@post', ['year7'], { habit: 'last-minute' }),
  leo: student('Leo Lee', 'lee.family@post', ['year7', 'keyboard'], {
    habit: 'last-minute',
    notes: 'Mia’s twin. Works better when they sit apart.',
  }),
  sofia: student('Sofía Hernández', 'sofia.hernandez@hillside', ['year7'], {
    guardianEmail: 'carmen.hernandez@post.example',
  }),
  oliver: student('Oliver Whitfield', 'ollie.w@post', ['year7'], {
    notes: 'Dyslexic. Read word problems aloud, and print on cream paper.',
  }),
  finn: student('Finn O’Sullivan', 'finn.osullivan@hillside', ['year7'], {
    habit: 'slipping',
    guardianEmail: 'maeve.osullivan@post.example',
    notes: 'Football three evenings a week. His mother wants to hear of anything missed.',
  }),

  wei: student('陈伟', 'chen.wei@northgate', ['gcse'], {
    notes: 'Chen Wei. Aiming at a 9, so keep an extension question ready.',
  }),
  amara: student('Amara Nwosu', 'amara.nwosu@northgate', ['gcse', 'writing']),
  lukasz: student('Łukasz Wiśniewski', 'lukasz.w@post', ['gcse']),
  layla: student('ليلى حداد', 'layla.haddad@northgate', ['gcse'], {
    notes: 'Layla Haddad. Quick at algebra, less sure of wordy questions.',
  }),
  freya: student('Freya Lindqvist', 'freya.lindqvist@northgate', ['gcse']),
  arjun: student('Arjun Mehta', 'arjun.mehta@northgate', ['gcse'], { habit: 'last-minute' }),
  chloe: student('Chloe Bennett', 'chloe.bennett@post', ['gcse']),
  joao: student('João Conceição', 'joao.c@post', ['gcse'], { habit: 'last-minute' }),
  grace: student('Grace Adeyemi-Clarke', 'grace.ac@northgate', ['gcse'], {
    notes: 'Has 25% extra time in exams.',
  }),
  tyler: student('Tyler Brooks', 'tyler.brooks@northgate', ['gcse'], {
    habit: 'slipping',
    guardianEmail: 'd.brooks@post.example',
    notes: 'Has started a weekend job. Talk to him before the mocks.',
  }),

  hana: student('佐藤 花', 'hana.sato@riverside', ['science'], {
    notes: 'Hana Satō. Would like to be a vet.',
  }),
  eric: student('Éric Müller', 'eric.mueller@riverside', ['science']),
  fatima: student('Fatima Zahra El Idrissi', 'fatima.elidrissi@riverside', ['science']),
  noah: student('Noah Goldberg', 'noah.goldberg@post', ['science']),
  olena: student('Олена Коваленко', 'olena.kovalenko@riverside', ['science'], {
    notes: 'Olena Kovalenko. English is her third language: give new terms in writing.',
  }),
  thandi: student('Thandiwe Dlamini', 'thandi.d@post', ['science']),
  marco: student('Marco D’Angelo', 'marco.dangelo@riverside', ['science'], { habit: 'last-minute' }),
  siobhan: student('Siobhán Ní Bhriain', 'siobhan.nb@post', ['science']),
  jake: student('Jake Thompson', 'jake.t@post', ['science'], { habit: 'last-minute' }),
  ruby: student('Ruby Patel', 'ruby.patel@riverside', ['science'], {
    habit: 'slipping',
    guardianEmail: 'nisha.patel@post.example',
  }),

  eleni: student('Ελένη Παππά', 'eleni.pappa@post', ['writing'], {
    notes: 'Eleni Pappa. Is writing a novel about lighthouse keepers.',
  }),
  theo: student('Theo van der Berg', 'theo.vdb@post', ['writing'], { habit: 'last-minute' }),
  maryam: student('Maryam Siddiqui', 'maryam.s@northgate', ['writing']),
  callum: student('Callum Reid', 'callum.reid@riverside', ['writing']),

  seoyeon: student('김서연', 'kim.family@post', ['keyboard'], {
    notes: 'Kim Seo-yeon. Already reads the treble clef.',
  }),
  astrid: student('Astrid Sørensen', 'sorensen.home@post', ['keyboard']),
  mateo: student('Mateo Ruiz', 'mateo.ruiz@hillside', ['keyboard'], {
    guardianEmail: 'pilar.ruiz@post.example',
  }),
  aaliyah: student('Aaliyah Campbell', 'campbells@post', ['keyboard']),
  bence: student('Bence Kovács', 'kovacs.csalad@post', ['keyboard'], {
    notes: 'Left-handed. Has a keyboard of 49 keys at home.',
  }),
  poppy: student('Poppy Hughes', 'hughes.house@post', ['keyboard'], { habit: 'last-minute' }),

  imogen: student('Imogen Clarke', 'imogen.clarke@post', ['catchUp']),
  tomas: student('Tomás Ferreira', 'tomas.f@post', ['catchUp']),
  ravi: student('Ravi Shankar Iyer', 'iyer.home@post', ['catchUp']),

  daniel: student('Daniel Osei', 'daniel.osei@post', [], {
    notes: 'One to one. An adult, resitting GCSE Maths for a nursing course.',
  }),
  ines: student('Inês Carvalho', 'ines.carvalho@northgate', [], {
    guardianEmail: 'rui.carvalho@post.example',
    notes: 'One to one, online. Catching up after a term in hospital.',
  }),
  samir: student('Samir Benali', 'samir.benali@post', [], {
    joins: -2,
    notes: 'Has had a trial lesson, and may join Year 9 Science.',
  }),
} satisfies Record<string, Student>;
export type Name = keyof typeof students;

export const names = Object.keys(students) as Name[];

export function membersOf(group: GroupKey): Name[] {
  return names.filter((name) => students[name].groups.includes(group));
}

export const savedComments = [
  'Clear working, and every step follows from the last. Well done.',
  'The method is right. Check your arithmetic in the last step.',
  'Please show your working, so that I can see where it went astray.',
  'Remember the units!',
  'A real step up from last time.',
  'Let’s go through this one together in the next lesson.',
];
