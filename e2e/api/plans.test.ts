import { Streams } from '@chalkpost/event-store';
import { runStream } from '@chalkpost/schedules';
import { handIn } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { describeEmbedded, describeOnServer } from '../support/installation';
import { aTerm } from '../support/term';

describeOnServer('a homework plan', (chalkpost) => {
  const term = aTerm(chalkpost);

  it('is saved, edited and deleted, and is a draft until it is assigned', async () => {
    const { ada } = term;
    const id = await term.plan({}, {}, { waitsForHandIn: true, dueAfterDays: 3 });
    expect(await ada.list('/plans')).toMatchObject([
      { id, status: 'draft', assignmentCount: 3, groupCount: 0 },
    ]);
    expect((await ada.get(`/plans/${id}`)).steps).toMatchObject([
      { title: 'One', daysAfterStart: 0, dueAfterDays: 7 },
      { title: 'Two', daysAfterStart: 7, waitsForHandIn: false },
      { title: 'Three', daysAfterStart: null, waitsForHandIn: true, dueAfterDays: 3 },
    ]);
    const runId = await term.assign(id);
    await ada.ok('PATCH', `/plans/${id}`, { name: 'Spring', steps: [] });
    expect(await ada.get(`/plans/${id}`)).toMatchObject({
      name: 'Spring',
      status: 'active',
      groupCount: 1,
      steps: [],
    });
    await ada.ok('DELETE', `/plans/${id}`);
    expect(await ada.list('/plans')).toEqual([]);
    expect(await ada.get(`/runs/${runId}`)).toMatchObject({
      title: 'Spring',
      status: 'running',
      steps: { length: 3 },
    });
  });

  it('sends each step at 09:00 on its day, with the newest text and to whoever is in the group then', async () => {
    const { ada, mia, leo, groupId } = term;
    const runId = await term.assign(await term.plan({}, {}));
    await term.goTo('03-08T08:59');
    expect(term.titlesFor(mia)).toEqual([]);
    await term.goTo('03-08T09:00');
    expect([mia, leo].map(term.titlesFor)).toEqual([['One'], ['One']]);

    const zoe = await ada.addPerson('Zoe', { groupIds: [groupId] });
    await ada.ok('DELETE', `/groups/${groupId}/members/${leo.id}`);
    await ada.ok('PATCH', `/assignments/${term.assignmentIds[1]}`, { title: 'Deux' });
    await term.goTo('03-15T09:00');
    expect([mia, leo, zoe].map(term.titlesFor)).toEqual([['One', 'Deux'], ['One'], ['Deux']]);
    const run = await ada.get(`/runs/${runId}`);
    expect(run.status).toBe('finished');
    expect(await ada.get(`/instances/${run.steps[1].instanceId}`)).toMatchObject({
      runId,
      dueDate: term.utc('03-22T23:59:59'),
    });
    expect(await term.grid(runId)).toEqual({
      Leo: ['0 canceled'],
      Mia: ['0 due', '1 sent'],
      Zoe: ['1 sent'],
    });
  });

  it('gives a waiting step to each student when they hand in the one before, with their own due date', async () => {
    const { ada, mia, leo, groupId } = term;
    const runId = await term.assign(await term.plan({}, { waitsForHandIn: true }, { waitsForHandIn: true }));
    await term.goTo('03-09T10:00');
    await handIn(term.lastLinkOf(mia), 'Done');
    await chalkpost.settle();
    expect([mia, leo].map(term.titlesFor)).toEqual([['One', 'Two'], ['One']]);
    expect(await ada.list(`/instances?groupId=${groupId}&offered=true`)).toMatchObject([{ title: 'One' }]);

    await term.goTo('03-12T10:00');
    const { steps } = await ada.get(`/runs/${runId}`);
    await handIn(term.lastLinkOf(mia), 'Done');
    await ada.ok('POST', `/instances/${steps[0].instanceId}/recipients/${leo.id}/mark-done`);
    await chalkpost.settle();
    expect([mia, leo].map(term.titlesFor)).toEqual([
      ['One', 'Two', 'Three'],
      ['One', 'Two'],
    ]);
    expect(await ada.list(`/instances/${steps[1].instanceId}/recipients`)).toMatchObject([
      { fullName: 'Leo', dueDate: term.utc('03-19T23:59:59') },
      { fullName: 'Mia', dueDate: term.utc('03-16T23:59:59') },
    ]);
    expect((await ada.get(`/runs/${runId}`)).status).toBe('running');
  });

  it('sends nothing while paused, and goes on from the day it is resumed, with no backlog', async () => {
    const { ada, mia } = term;
    const runId = await term.assign(
      await term.plan({}, { waitsForHandIn: true }, { daysAfterStart: 7 }, { daysAfterStart: 14 }),
    );
    await term.goTo('03-08T10:00');
    await ada.ok('POST', `/runs/${runId}/pause`);
    await handIn(term.lastLinkOf(mia), 'Done');
    await term.goTo('03-25T08:00');
    expect(term.titlesFor(mia)).toEqual(['One']);
    await ada.ok('POST', `/runs/${runId}/resume`);
    await chalkpost.settle();
    expect(term.titlesFor(mia)).toEqual(['One', 'Two']);
    expect(await term.datesOf(runId)).toEqual(['03-08', undefined, '03-25', '04-01']);
    await term.goTo('03-25T09:00');
    expect(term.titlesFor(mia)).toEqual(['One', 'Two', 'Three']);
  });

  it('is shifted for a holiday, and canceled with its sent work left open', async () => {
    const { ada, mia } = term;
    const runId = await term.assign(await term.plan({}, {}, {}, {}));
    await ada.ok('POST', `/runs/${runId}/shift`, { days: 14, from: term.date('03-20') });
    expect(await term.datesOf(runId)).toEqual(['03-08', '03-15', '04-05', '04-12']);
    for (const day of ['03-08', '03-15', '03-22', '03-29']) await term.goTo(`${day}T09:00`);
    expect(term.titlesFor(mia)).toEqual(['One', 'Two']);
    expect((await ada.call('POST', `/runs/${runId}/shift`, { days: -8 })).body.code).toBe('send-date-passed');
    await ada.ok('POST', `/runs/${runId}/shift`, { days: -7 });
    await chalkpost.settle();
    await ada.ok('POST', `/runs/${runId}/cancel`);
    await term.goTo('04-05T09:00');
    expect(term.titlesFor(mia)).toEqual(['One', 'Two', 'Three']);
    expect((await handIn(term.lastLinkOf(mia), 'Done')).status).toBe(200);
    expect((await ada.call('POST', `/runs/${runId}/resume`)).body.code).toBe('run-canceled');
    expect((await ada.list('/activity')).map(({ description }) => description)).toContain(
      'No more of "Term" will go to Year 7',
    );
  });
});

describeEmbedded('a plan’s run', (chalkpost) => {
  const term = aTerm(chalkpost);

  it('mails someone who is in two of its groups once', async () => {
    const { ada, mia, groupId } = term;
    const choir = await ada.create('/groups', { name: 'Choir', memberIds: [mia.id] });
    await term.assign(await term.plan({}), { groupId: undefined, groupIds: [groupId, choir] });
    await term.goTo('03-08T09:00');
    expect(term.titlesFor(mia)).toEqual(['One']);
  });

  it('sends homework to two groups once to someone who is in both', async () => {
    const { ada, mia, leo, groupId } = term;
    const choir = await ada.create('/groups', { name: 'Choir', memberIds: [mia.id] });
    const [assignmentId] = term.assignmentIds;
    await ada.create('/instances', { assignmentId, groupIds: [groupId, choir], dueDate: term.date('03-20') });
    await chalkpost.settle();
    expect([term.titlesFor(mia), term.titlesFor(leo)]).toEqual([['One'], ['One']]);
  });

  it('marks a step whose homework was deleted, and refuses new steps that keep it', async () => {
    const { ada, assignmentIds } = term;
    const path = `/plans/${await term.plan({})}`;
    await ada.ok('DELETE', `/assignments/${assignmentIds[0]}`);
    expect((await ada.get(path)).steps).toMatchObject([{ title: 'One', assignmentDeleted: true }]);
    await ada.ok('PATCH', path, { description: 'For May' });
    const steps = assignmentIds.slice(0, 2).map((assignmentId) => ({ assignmentId }));
    expect(await ada.call('PATCH', path, { steps })).toMatchObject({
      status: 404,
      body: { detail: 'Homework for step 1 not found' },
    });
  });

  it('passes over a step whose homework was deleted, and ends with its group', async () => {
    const { ada, mia, groupId } = term;
    const planId = await term.plan(
      {},
      { daysAfterStart: 1 },
      { waitsForHandIn: true },
      { daysAfterStart: 7 },
    );
    const runId = await term.assign(planId);
    expect((await ada.get(`/assignments/${term.assignmentIds[1]}`)).scheduledCount).toBe(1);
    await ada.ok('DELETE', `/assignments/${term.assignmentIds[1]}`);
    await term.goTo('03-09T09:00');
    await handIn(term.lastLinkOf(mia), 'Done');
    await chalkpost.settle();
    expect(term.titlesFor(mia)).toEqual(['One', 'Three']);
    await expect(term.assign(planId, { startDate: term.date('04-01') })).rejects.toThrow(
      'step 2 has been deleted',
    );
    await ada.ok('DELETE', `/groups/${groupId}`);
    await term.goTo('03-15T09:00');
    expect((await ada.get(`/runs/${runId}`)).status).toBe('canceled');
  });

  it('sends a step once, though the process died before it was recorded', async () => {
    const runId = await term.assign(await term.plan({}));
    const streams = chalkpost.part(Streams);
    const execute = streams.executeAtHead.bind(streams);
    const dying = jest.spyOn(streams, 'executeAtHead').mockImplementation((kind, id, origin, decide) =>
      execute(kind, id, origin, async (state, now) => {
        const events = await decide(state, now);
        if (kind === runStream && events.length > 0) throw new Error('Died');
        return events;
      }),
    );
    await term.goTo('03-08T09:00');
    dying.mockRestore();
    await term.goTo('03-20T09:00');
    expect(term.titlesFor(term.mia)).toEqual(['One']);
    expect((await term.ada.get(`/runs/${runId}`)).steps).toMatchObject([
      { skipped: null, recipientCount: 2 },
    ]);
  });

  it('names what is wrong with a plan or its start, and stores nothing', async () => {
    const { ada, groupId } = term;
    const [assignmentId] = term.assignmentIds;
    const [assign, empty] = [`/plans/${await term.plan({})}/assign`, `/plans/${await term.plan()}/assign`];
    await chalkpost.settle();
    const head = await chalkpost.head();
    for (const [path, body, detail] of [
      ['/plans', { name: ' ' }, 'Plan name is required'],
      ['/plans', { name: 'A', steps: 'all' }, 'steps must be an array'],
      ['/plans', { name: 'A', steps: [null] }, 'must be an object'],
      ['/plans', { name: 'A', steps: [{ assignmentId, daysAfterStart: -1 }] }, 'from 0 to 366'],
      [
        '/plans',
        { name: 'A', steps: [{ assignmentId, waitsForHandIn: true }] },
        'The first step cannot wait',
      ],
      ['/plans', { name: 'A', steps: Array(101).fill({ assignmentId }) }, 'at most 100 steps'],
      [assign, { groupId, startDate: term.date('02-30') }, 'startDate must be a real date'],
      [assign, { groupId, startDate: term.date('02-01') }, 'has passed'],
      [assign, { groupId, startDate: term.date('04-01'), sendTime: '24:00' }, 'a time such as 09:00'],
      [empty, { groupId, startDate: term.date('04-01') }, 'Add an assignment'],
    ])
      expect((await ada.call('POST', path, body)).body.detail).toContain(detail);
    expect(await chalkpost.head()).toBe(head);
  });
});
