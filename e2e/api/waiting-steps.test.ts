import { handIn } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { aTerm } from '../support/term';
import { turnBillingOn } from '../support/with-stripe';

const waits = { waitsForHandIn: true };

describeEmbedded('a step that waits for a hand-in', (chalkpost) => {
  const term = aTerm(chalkpost);

  async function excuse(runId, step, person) {
    const { steps } = await term.ada.get(`/runs/${runId}`);
    await term.ada.ok('POST', `/instances/${steps[step].instanceId}/recipients/${person.id}/cancel`);
    await chalkpost.settle();
  }

  it('goes to a student who is excused from the one before, though nobody else has that', async () => {
    const { mia } = term;
    const runId = await term.assign(await term.plan({}, waits), { groupId: undefined, personId: mia.id });
    await term.goTo('03-08T10:00');
    await excuse(runId, 0, mia);
    expect(term.titlesFor(mia)).toEqual(['One', 'Two']);
  });

  it('keeps its run going until it has reached everyone, and no longer', async () => {
    const { ada, mia, leo } = term;
    const runId = await term.assign(await term.plan({}, waits));
    await term.goTo('03-08T10:00');
    await excuse(runId, 0, mia);
    expect((await ada.get(`/runs/${runId}`)).status).toBe('running');
    await handIn(term.lastLinkOf(leo), 'Done');
    await chalkpost.settle();
    await excuse(runId, 1, mia);
    await excuse(runId, 1, leo);
    expect((await ada.get(`/runs/${runId}`)).status).toBe('finished');
  });

  it('does not leave before a week that was skipped is over', async () => {
    const { ada, mia } = term;
    const runId = await term.assign(await term.plan({}, waits));
    await ada.ok('POST', `/runs/${runId}/skip-week`, { week: term.date('03-08') });
    await term.goTo('03-15T08:59');
    expect(term.titlesFor(mia)).toEqual([]);
    await term.goTo('03-15T09:00');
    expect(term.titlesFor(mia)).toEqual(['Two']);
  });

  it('is not missed by the whole group for a hand-in in the last second of a day', async () => {
    const { ada, mia } = term;
    const runId = await term.assign(await term.plan({}, { ...waits, dueAfterDays: 0 }));
    await term.goTo('03-08T23:59:59');
    await handIn(term.lastLinkOf(mia), 'Done');
    await chalkpost.settle();
    expect((await ada.get(`/runs/${runId}`)).steps[1]).toMatchObject({ skipped: null, recipientCount: 1 });
  });
});

describeEmbedded('a chain of waiting steps, with billing on', (chalkpost) => {
  turnBillingOn(chalkpost);
  const term = aTerm(chalkpost);

  it('loses one step to a full month, and goes on in the next', async () => {
    const { ada, mia, leo } = term;
    const runId = await term.assign(await term.plan({}, waits, waits), { startDate: term.date('03-22') });
    for (let sent = 0; sent < 10; sent++) await ada.send({ personId: leo.id, remindersEnabled: false });
    await term.goTo('03-22T09:00');
    const { steps } = await ada.get(`/runs/${runId}`);
    expect(steps.map(({ skipped }) => skipped)).toEqual(['plan-limit', null, null]);
    await term.goTo('03-31T09:00');
    expect(term.titlesFor(mia)).toEqual([]);
    await term.goTo('04-01T09:00');
    expect(term.titlesFor(mia)).toEqual(['Two']);
  });
});
