import { readFileSync } from 'node:fs';
import { handIn, until, Visitor } from '@chalkpost/testing';
import { samplePhoto } from '../support/annotating';
import { hold, stuckRun } from '../support/decisions';
import { describeOnBoth } from '../support/installation';
import { makeOneOfEach } from '../support/one-of-each';
import { newBrowser } from '../support/push-stand-in';

const document = JSON.parse(readFileSync('services/cli/openapi.generated.json', 'utf8'));

/** Ids that a teacher chooses, and that mean something only within one instance. */
const chosenIds = { questionId: 'sum', itemId: 'clear' };

const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => {
    const reference = operation.requestBody?.content['application/json']?.schema.$ref;
    const fields = reference ? document.components.schemas[reference.split('/').pop()].properties : {};
    const isId = (schema) => schema.format === 'uuid' || schema.items?.format === 'uuid';
    const ids = [
      ...operation.parameters.filter(
        (parameter) => (parameter.in === 'path' && !chosenIds[parameter.name]) || isId(parameter.schema),
      ),
      ...Object.keys(fields)
        .filter((name) => isId(fields[name]))
        .map((name) => ({ in: 'body', name })),
    ];
    return {
      method: method.toUpperCase(),
      path,
      name: operation.operationId,
      hasBody: Boolean(reference),
      ids,
    };
  }),
);

const kindByName = {
  personId: 'people',
  memberIds: 'people',
  groupId: 'groups',
  groupIds: 'groups',
  toGroupId: 'otherGroup',
  intoPersonId: 'otherPerson',
  personIds: 'people',
  notInGroupId: 'groups',
  assignmentId: 'assignments',
  instanceId: 'instances',
  attachmentIds: 'files',
  planId: 'plans',
  logoId: 'logos',
  eventId: 'events',
  workFileId: 'workFiles',
  feedbackFileId: 'feedbackFiles',
};

/** A body that succeeds for its own teacher. `field` is the id that is about to be tried in it. */
const bodies = {
  updateProfile: () => ({ displayName: 'Changed' }),
  updatePreferences: () => ({ betaFeatures: true }),
  subscribeToPush: () => newBrowser().subscription,
  removeOldFiles: () => ({ before: '2000-01-01' }),
  saveComment: () => ({ text: 'New' }),
  saveRubric: () => ({ name: 'New', items: [{ text: 'Clear', points: 1 }] }),
  grantAuditorLink: () => ({ name: 'New' }),
  openCheckout: () => ({ planId: 'pro' }),
  changePlan: () => ({ planId: 'pro' }),
  confirmCheckout: () => ({ sessionId: 'cs_test' }),
  saveTemplates: () => ({ homework: { greeting: 'Changed' } }),
  saveBranding: () => ({ color: '#123456' }),
  previewTemplate: () => ({}),
  addPerson: () => ({ fullName: 'New', email: 'new@school.example' }),
  importPeople: () => 'Imported <imported@school.example>',
  importQuestions: () => '1. New',
  updatePerson: () => ({ notes: 'Changed' }),
  mergePeople: (own) => ({ intoPersonId: own.otherPerson }),
  regroup: (own) => ({ changes: [{ groupId: own.otherGroup, join: [own.people] }] }),
  deletePeople: (own) => ({ personIds: [own.people] }),
  createGroup: () => ({ name: 'New' }),
  updateGroup: () => ({ name: 'Changed' }),
  addMember: (own) => ({ personId: own.people }),
  moveMembers: (own) => ({ personIds: [own.people], toGroupId: own.otherGroup }),
  archivePeople: (own) => ({ personIds: [own.people] }),
  restorePeople: (own) => ({ personIds: [own.people] }),
  archiveGroup: () => ({}),
  archiveGroups: (own) => ({ groupIds: [own.groups] }),
  restoreGroups: (own) => ({ groupIds: [own.groups] }),
  startNewYear: () => ({ version: 0 }),
  createAssignment: () => ({ title: 'New', instructions: 'New' }),
  editAssignment: () => ({ title: 'Changed' }),
  tagAssignment: () => ({ add: ['New'] }),
  assignHomework: sending,
  previewMail: sending,
  previewRecipients: () => ({}),
  previewQuestions: () => ({ questions: [{ prompt: 'New' }] }),
  previewInstructions: () => ({ instructions: 'New' }),
  createPlan: () => ({ name: 'New' }),
  editPlan: () => ({ name: 'Changed' }),
  assignPlan: start,
  startRepeat: (own, field) => ({
    ...start(own, field),
    assignmentId: own.assignments,
    weekdays: [1],
    endDate: '2098-02-01',
  }),
  shiftRun: () => ({ days: 7 }),
  sendStep: () => ({ step: 1 }),
  skipStep: () => ({ step: 1 }),
  sendHeld: () => ({ dueDate: '2099-02-01' }),
  skipWeek: () => ({ week: '2098-01-01' }),
  reschedule: () => ({ dueDate: '2099-02-01' }),
  cancelInstance: () => ({}),
  cancelRecipient: () => ({}),
  resendToAll: () => ({}),
  remindAll: () => ({}),
  correctInstance: () => ({ title: 'Corrected' }),
  extendAll: () => ({ days: 1 }),
  extend: () => ({ days: 1 }),
  setMarking: () => ({ holdMarks: true }),
  saveRubricItem: () => ({ text: 'Clear', points: 1 }),
  markWork: () => ({ comment: 'Good' }),
  markAnswers: () => ({ key: 'blank', points: 1 }),
  changeKey: () => ({ accept: ['3'] }),
  releaseMarks: () => ({}),
  review: () => ({ feedback: 'Good' }),
  changeInk: () => ({ page: 1, rotation: 90 }),
  acceptReply: () => ({ replyId: 'first' }),
  dismissReply: () => ({ replyId: 'first' }),
};

/** The query and the body of the routes that take a file for one recipient. */
const uploads = {
  addPagePicture: ['?page=1&width=3&height=4', new Blob([samplePhoto])],
  addFeedbackFile: ['?name=new.txt', 'New'],
};

function start(own, field) {
  return { startDate: '2098-01-01', ...(!field?.startsWith('group') && { personId: own.people }) };
}

function sending(own, field) {
  return {
    dueDate: '2099-01-01',
    ...(field !== 'assignmentId' && { quick: { title: 'New', instructions: 'New' } }),
    ...(!field?.startsWith('group') && field !== 'personIds' && { personId: own.people }),
  };
}

/** The request with the caller's own ids everywhere, except in `slot`, which takes its id from `source`. */
function requestFor({ method, path, name, hasBody }, own, slot, source) {
  const idFor = (field, from) => {
    if (chosenIds[field]) return chosenIds[field];
    const instanceKind = path.includes('/questions')
      ? 'worksheets'
      : (name === 'reschedule' || name.endsWith('Held')) && 'scheduled';
    const inPath = instanceKind || path.split('/')[3];
    const id = from[field === 'id' ? inPath : kindByName[field]];
    if (!id) throw new Error(`Say in this test what kind of id ${field} of ${name} is`);
    return field.endsWith('Ids') ? [id] : id;
  };
  const url = path.replace(/{(\w+)}/g, (_, field) =>
    idFor(field, slot?.in === 'path' && slot.name === field ? source : own),
  );
  if (uploads[name]) return [method, url + uploads[name][0], uploads[name][1]];
  const query = slot?.in === 'query' ? `?${slot.name}=${idFor(slot.name, source)}` : '';
  const body = hasBody || name.startsWith('import') ? bodies[name](own, slot?.name) : undefined;
  if (slot?.in === 'body') body[slot.name] = idFor(slot.name, source);
  return [method, url + query, body];
}

/** The kinds of id that a request names, and those that its route needs besides. */
function kindsFor(operation, slot) {
  const kinds = new Set(operation.name.endsWith('Reply') ? ['originals'] : []);
  if (operation.name.endsWith('Step')) kinds.add('assignments').add('people');
  const recorder = new Proxy({}, { get: (_, kind) => kinds.add(kind) && kind });
  requestFor(operation, recorder, slot, recorder);
  return [...kinds];
}

describeOnBoth('every route in the OpenAPI document', (chalkpost) => {
  let ada;
  let eve;
  let adas;
  let eves;

  const furnish = (teacher, word, kinds?) => makeOneOfEach(chalkpost, teacher, word, kinds);

  beforeAll(async () => {
    [ada, eve] = [await chalkpost.signUp({ name: 'Private name' }), await chalkpost.signUp()];
    [adas, eves] = [await furnish(ada, 'Private'), await furnish(eve, 'Own')];
    adas.workFiles = (await furnish(ada, 'Private', ['workFiles'])).workFiles;
    await handIn(adas.link, 'Private answer');
    await chalkpost.settle();
  });

  it('is the document that the server gives (if not: npm run generate)', async () => {
    expect(await new Visitor(chalkpost.url).get('/openapi.json')).toEqual(document);
  });

  it.each(operations)('$method $path answers 401 to someone signed out', async (operation) => {
    const head = await chalkpost.head();
    const answer = await new Visitor(chalkpost.url).call(...requestFor(operation, adas));
    expect(answer).toMatchObject({ status: 401, body: { code: 'signed-out' } });
    expect(answer.headers.get('content-type')).toMatch(/^application\/problem\+json/);
    expect(await chalkpost.head()).toBe(head);
  });

  it.each(
    operations.filter(
      ({ method, ids, name }) =>
        method === 'GET' && name !== 'followChanges' && !ids.some((id) => id.in === 'path'),
    ),
  )('$method $path shows nothing of another teacher', async ({ path }) => {
    const query = {
      '/api/v1/storage/old-files': '?before=2099-01-01',
      '/api/v1/people/similar': '?fullName=Private+person&email=somebody@school.example',
      '/api/v1/search': '?q=Private',
      '/api/v1/groups/similar': '?name=Private+group',
    }[path];
    const { status, text } = await eve.call('GET', path + (query ?? ''));
    expect(status).toBe(200);
    for (const secret of ['Private', ...Object.values(adas)]) expect(text).not.toContain(secret);
  });

  it('counts only the caller’s own', async () => {
    expect(await eve.get('/dashboard')).toEqual({
      activeAssignments: 2,
      totalGroups: 2,
      people: 2,
      pendingSubmissions: 1,
      scheduled: 1,
      activeRuns: 1,
      decisions: 0,
      late: 0,
      undelivered: 0,
      hasAssigned: true,
    });
    expect((await eve.get('/billing')).usage).toMatchObject({
      people: 2,
      groups: 2,
      assignments: 2,
      messages: 2,
    });
  });

  it('does not attach another teacher’s file to quick homework', async () => {
    const quick = { title: 'New', instructions: 'New', attachmentIds: [adas.files] };
    for (const path of ['/instances', '/mails/preview'])
      expect((await eve.call('POST', path, { ...sending(eves), quick })).status).toBe(404);
  });

  it('does not put another teacher’s homework in a plan', async () => {
    const plan = { name: 'New', steps: [{ assignmentId: adas.assignments }] };
    expect((await eve.call('POST', '/plans', plan)).status).toBe(404);
    expect((await eve.call('PATCH', `/plans/${eves.plans}`, plan)).status).toBe(404);
  });

  it('tells open pages of their own teacher’s changes alone', async () => {
    const response = await fetch(`${chalkpost.url}/api/v1/live`, { headers: { cookie: eve.cookie } });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    await ada.addPerson('Private too');
    await eve.ok('PATCH', '/profile', { displayName: 'Eve' });
    let heard = '';
    await until('the change is heard', async () =>
      (heard += (await reader.read()).value).includes('account'),
    );
    await reader.cancel();
    expect(heard.match(/^data: .*/gm)).toEqual(['data: {}', 'data: {"topics":["account"]}']);
  });

  it.each(operations.flatMap((operation) => operation.ids.map((slot) => ({ ...operation, slot }))))(
    '$method $path answers 404 to another teacher’s $slot.name in the $slot.in, and changes nothing',
    async ({ slot, ...operation }) => {
      // A change may use up what it names, so each gets new things.
      const own = operation.method === 'GET' ? eves : await furnish(eve, 'Own', kindsFor(operation, slot));
      if (/^(send|cancel)Held$/.test(operation.name)) await hold(chalkpost, eve, own.scheduled);
      if (/^(send|skip)Step$/.test(operation.name)) own.runs = await stuckRun(chalkpost, eve, own);
      const head = await chalkpost.head();
      const foreign = await eve.call(...requestFor(operation, own, slot, adas));
      expect(foreign).toMatchObject({ status: 404, body: { code: 'not-found' } });
      const nobodys = Object.fromEntries(Object.keys(adas).map((kind) => [kind, crypto.randomUUID()]));
      expect((await eve.call(...requestFor(operation, own, slot, nobodys))).body).toEqual(foreign.body);
      expect(await chalkpost.head()).toBe(head);

      // The same request with her own id succeeds, so the 404 was about the id and nothing else.
      expect((await eve.call(...requestFor(operation, own, slot, own))).status).toBeLessThan(300);
      await chalkpost.settle();
    },
  );

  it.each(operations.filter(({ ids }) => ids.filter((id) => id.in === 'path').length > 1))(
    '$method $path answers 404 when all its ids are another teacher’s',
    async (operation) => {
      const head = await chalkpost.head();
      expect((await eve.call(...requestFor(operation, adas))).status).toBe(404);
      expect(await chalkpost.head()).toBe(head);
    },
  );
});
