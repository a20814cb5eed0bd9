import { addHomework, addPerson, addInstance, handIn, workOf } from './changes';
import { pricePlans } from './price-plans';
import { addRun } from './runs';
import { byId, type School } from './school';
import { dateIn, fromNow } from './times';

/** A few weeks into a term. Every time is relative to now, and every id is a word that a test can name. */
export function sampleSchool(): School {
  const school = newAccount();
  enrol(school);
  writeHomework(school);
  sendHomework(school);
  startPlan(school);
  return school;
}

function newAccount(): School {
  const { pro } = pricePlans;
  const ourWording = { subject: null, greeting: null, signOff: null };
  return {
    installation: {
      mail: 'smtp',
      mailIsStopped: false,
      studentLinks: true,
      repliesAreRead: false,
      signUp: { open: true, domains: [] },
    },
    signedIn: true,
    teacher: {
      id: 'hannah',
      email: 'hannah@example.org',
      fullName: 'Hannah Whitfield',
      displayName: null,
      timeZone: 'Europe/London',
      createdAt: fromNow(-40),
    },
    preferences: {
      emailNotifications: true,
      pushNotifications: false,
      weeklyReports: false,
      betaFeatures: false,
    },
    billing: {
      enabled: true,
      plan: pro,
      trialEndsAt: null,
      hasCustomer: true,
      subscription: {
        planId: pro.id,
        planName: pro.name,
        priceCents: pro.priceCents,
        status: 'active',
        isActive: true,
        cancelAtPeriodEnd: false,
        currentPeriodEnd: fromNow(20),
        accessUntil: null,
        paymentFailed: false,
        pendingPlanId: null,
      },
    },
    calendarUrl: null,
    templates: { homework: { ...ourWording }, reminder: { ...ourWording } },
    branding: { color: null, logoId: null },
    auditorLinks: [],
    people: [],
    deletedPeople: [],
    groups: [],
    homework: [],
    instances: [],
    work: [],
    marks: {},
    plans: [],
    runs: [],
    mails: [],
    replies: [],
    files: [],
    savedComments: [],
    rubrics: [],
    activity: [],
  };
}

function enrol(school: School) {
  const createdAt = fromNow(-30);
  school.groups.push(
    { id: 'drama', name: 'Drama', description: 'Thursdays, in the hall', createdAt, archivedAt: null },
    { id: 'year-9', name: 'Year 9 English', description: null, createdAt, archivedAt: null },
  );
  const classes = {
    'Amara Okafor': ['year-9'],
    'Leo Fischer': ['year-9'],
    'Mia Lindqvist': ['year-9', 'drama'],
    'Noor Haddad': ['drama'],
    'Tom Reid': ['drama'],
  };
  for (const [fullName, groupIds] of Object.entries(classes)) {
    const address = fullName.toLowerCase().replace(' ', '.');
    const id = address.replace(/\..*/, '');
    addPerson(school, {
      id,
      fullName,
      email: `${address}@example.org`,
      groupIds,
      createdAt,
      joinedDate: createdAt,
    });
  }
  school.deletedPeople.push({
    id: 'ivy',
    fullName: 'Ivy Novák',
    email: 'ivy.novak@example.org',
    deletedAt: fromNow(-9),
  });
}

function writeHomework(school: School) {
  const createdAt = fromNow(-20);
  for (const homework of [
    { id: 'sonnets', title: 'Two sonnets', instructions: 'Compare sonnets 18 and 130 in one page.' },
    { id: 'balcony', title: 'The balcony scene', instructions: 'Read Act 2, Scene 2, and mark the pauses.' },
    { id: 'tomb', title: 'The tomb scene', instructions: 'Say how you would stage Act 5, Scene 3.' },
    {
      id: 'lines',
      title: 'Learn your lines',
      instructions: 'Be off book by Thursday.',
      type: 'checklist' as const,
      checklist: ['Act 1', 'Act 2'],
    },
    {
      id: 'dagger',
      title: 'The dagger speech',
      instructions: 'Read Act 2, Scene 1.\n\nIs the dagger real to Macbeth?',
    },
  ])
    addHomework(school, { ...homework, createdAt });
}

function sendHomework(school: School) {
  const send = (id: string, assignmentId: string, groupId: string, day: number) =>
    addInstance(school, {
      id,
      assignmentId,
      groupId,
      scheduledSendDate: `${dateIn(school, day)}T09:00`,
      dueDate: dateIn(school, day + 7),
    });
  const work = (instanceId: string, personId: string) => workOf(school, instanceId, personId);

  send('sonnets-sent', 'sonnets', 'year-9', -14);
  for (const [personId, day, score] of [
    ['amara', -9, 8],
    ['leo', -5, 6],
  ] as const) {
    const handedIn = handIn(
      school,
      work('sonnets-sent', personId),
      { answer: 'One praises, and one teases.' },
      fromNow(day),
    );
    Object.assign(handedIn, { status: 'done', score, feedback: 'Well argued.', reviewedAt: fromNow(-4) });
  }

  send('dagger-sent', 'dagger', 'year-9', -3);
  handIn(school, work('dagger-sent', 'amara'), { answer: 'It is real to him.' }, fromNow(-2));

  send('lines-scheduled', 'lines', 'drama', 2);
}

function startPlan(school: School) {
  const steps = (
    [
      ['balcony', 0],
      ['tomb', null],
      ['lines', 14],
    ] as const
  ).map(([assignmentId, daysAfterStart]) => ({
    assignmentId,
    title: byId(school.homework, assignmentId).title,
    assignmentDeleted: false,
    daysAfterStart,
    waitsForHandIn: daysAfterStart === null,
    dueAfterDays: 7,
  }));
  const name = 'Romeo and Juliet';
  school.plans.push({
    id: 'romeo',
    name,
    description: 'For the spring show.',
    steps,
    createdAt: fromNow(-5),
  });
  addRun(
    school,
    { id: 'romeo-run', planId: 'romeo', title: name, weekdays: null, steps },
    { groupId: 'drama', startDate: dateIn(school, -1) },
  );

  const [fault, detail] = ['recipient', '550 5.1.1 No such user'] as const;
  Object.assign(workOf(school, 'romeo-run-0', 'tom'), {
    status: 'pending',
    delivery: 'failed',
    sentAt: null,
    deliveryFault: fault,
    deliveryDetail: detail,
  });
  for (const mail of school.mails)
    if (mail.personId === 'tom') Object.assign(mail, { outcome: 'failed', fault, detail });
}
