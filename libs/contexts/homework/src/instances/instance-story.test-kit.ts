const text = {
  title: 'Fractions',
  instructions: 'Do page 12.',
  description: null,
  checklist: [],
  attachments: [],
};

export const content = { ...text, type: 'text' };

export const DUE = '2027-03-12T16:00:00.000Z';

export const created = (terms = {}) => ({
  type: 'InstanceCreated',
  data: {
    assignmentId: 'fractions',
    personId: null,
    groupIds: ['7b'],
    dueDate: DUE,
    scheduledSendDate: null,
    timeZone: 'UTC',
    remindersEnabled: true,
    reminderFrequencyDays: 3,
    ...terms,
  },
});

export const fixed = (personIds, data = {}) => ({
  type: 'RecipientsFixed',
  data: { personIds, dueDate: DUE, rosterRevision: 3, type: 'text', ...data },
  text,
});

export const mailing = (personId, data = {}) => ({
  personId,
  reader: 'student',
  kind: 'homework',
  sequence: 0,
  linkGeneration: 0,
  asOf: 1,
  ...data,
});

export const mailed = (personId, data = {}) => ({
  type: 'EmailSent',
  data: mailing(personId, { transport: 'smtp', ...data }),
  personal: { address: `${personId}@home.example` },
});

export const bounced = (personId, data = {}) => ({
  type: 'EmailFailed',
  data: mailing(personId, { fault: 'recipient', ...data }),
  personal: { address: `${personId}@home.example`, reply: '550 No such user' },
});

export const work = (answer = '42', rest = {}) => ({ answer, ticked: [], files: [], ...rest });

export const submitted = (personId, data = {}) => ({
  type: 'WorkSubmitted',
  data: { personId, submittedAt: '2027-03-01T10:00:00.000Z', late: false, replyId: null, ...data },
  personal: work(),
});

export const withdrawn = (personIds, reason) => ({ type: 'RecipientsCanceled', data: { personIds, reason } });

export const canceled = (reason = 'by-teacher') => ({ type: 'InstanceCanceled', data: { reason } });
