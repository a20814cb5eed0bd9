import { instanceActions, recipientActions } from '@chalkpost/homework';
import { runActions, stepActions } from '@chalkpost/schedules';
import { handIn } from '@chalkpost/testing';
import { hold, stuckRun } from '../support/decisions';
import { describeEmbedded } from '../support/installation';
import { aTerm } from '../support/term';

describeEmbedded('allowedActions', (chalkpost) => {
  const term = aTerm(chalkpost);

  function request(path, action, fields) {
    const dueDate = term.date('05-01');
    const special = {
      'send-now': ['PATCH', path, { scheduledSendDate: null }],
      reschedule: ['PATCH', path, { dueDate }],
      'resend-undelivered': ['POST', `${path}/resend`, { onlyUndelivered: true }],
    };
    const bodies = {
      'send-held': { dueDate },
      correct: { title: 'Corrected' },
      extend: { days: 1 },
      review: { score: 1 },
      shift: { days: 1 },
      'skip-week': { week: term.date('03-08') },
    };
    return special[action] ?? ['POST', `${path}/${action}`, fields ?? bodies[action]];
  }

  async function changes(path, action, fields?) {
    await chalkpost.settle();
    const head = await chalkpost.head();
    const { status } = await term.ada.call(...request(path, action, fields));
    expect([action, [200, 202, 409].includes(status)]).toEqual([action, true]);
    await chalkpost.settle();
    return (await chalkpost.head()) !== head;
  }

  /** Takes each action of `walk`, which must be listed by then. At each stop it tries all that are not listed. */
  async function follow({ path, read, actions, fields = undefined }, walk) {
    for (const next of [...walk, undefined]) {
      await chalkpost.settle();
      const { allowedActions } = await read();
      for (const action of actions.filter((one) => !allowedActions.includes(one)))
        expect([action, await changes(path, action, fields)]).toEqual([action, false]);
      if (!next) return allowedActions;
      expect(allowedActions).toContain(next);
      expect([next, await changes(path, next, fields)]).toEqual([next, true]);
    }
  }

  const at = (path, actions) => ({ path, actions, read: () => term.ada.get(path) });
  const sending = (id) => at(`/instances/${id}`, instanceActions);
  const run = (id) => at(`/runs/${id}`, runActions);
  const recipient = (id, { id: personId }) => ({
    path: `/instances/${id}/recipients/${personId}`,
    actions: recipientActions,
    read: async () => (await term.ada.list(`/instances/${id}/recipients?personId=${personId}`))[0],
  });
  const send = (terms = {}) =>
    term.ada.send({ groupId: term.groupId, dueDate: term.date('03-20'), remindersEnabled: false, ...terms });

  it('of an instance are taken, and no others', async () => {
    const scheduledSendDate = term.date('03-10');
    const id = await send({ scheduledSendDate });
    chalkpost.mail.refuse = (address) => (address === term.leo.email ? '550 5.1.1 No such user' : undefined);
    await follow(sending(id), ['reschedule', 'correct', 'send-now', 'resend-undelivered']);
    chalkpost.mail.refuse = undefined;
    expect(await follow(sending(id), ['resend', 'remind', 'extend', 'mark-done'])).toEqual([
      'correct',
      'extend',
    ]);

    for (const walk of [['send-held', 'cancel'], ['cancel-held']]) {
      const held = await send({ scheduledSendDate });
      await hold(chalkpost, term.ada, held);
      expect(await follow(sending(held), walk)).toEqual([]);
    }
  });

  it('of a recipient are taken, and no others, and are the same in every list', async () => {
    const { ada, mia, leo } = term;
    const id = await send();
    await follow(recipient(id, mia), ['remind', 'extend', 'resend', 'mark-done', 'reopen']);
    expect(await follow(recipient(id, leo), ['cancel'])).toEqual([]);

    const inList = async (path) => (await ada.list(path))[0].allowedActions;
    const owing = (await recipient(id, mia).read()).allowedActions;
    expect(await inList('/submissions/pending')).toEqual(owing);
    expect((await ada.list(`/people/${mia.id}/homework`))[0].recipient.allowedActions).toEqual(owing);

    await handIn(term.lastLinkOf(mia), 'Done');
    const reviewed = await follow(recipient(id, mia), ['review']);
    expect(reviewed).toEqual(['review', 'reopen', 'resend']);
    expect(await inList('/submissions')).toEqual(reviewed);
  });

  it('of a run are taken, and no others', async () => {
    const plan = await term.assign(await term.plan({}));
    expect(await follow(run(plan), ['shift', 'pause', 'resume', 'cancel'])).toEqual([]);
    const repeat = await term.repeat({ weekdays: [1] });
    expect(await follow(run(repeat), ['skip-week'])).toEqual(['pause', 'skip-week', 'cancel']);
  });

  it('of a step are taken, and no others', async () => {
    const { ada, mia, assignmentIds } = term;
    const stuck = () => stuckRun(chalkpost, ada, { assignments: assignmentIds[0], people: mia.id });
    const step = (id) => ({
      path: `/runs/${id}`,
      actions: stepActions,
      fields: { step: 1 },
      read: async () => (await ada.get(`/runs/${id}`)).steps[1],
    });
    expect(await follow(step(await stuck()), ['send-step'])).toEqual([]);
    const paused = await stuck();
    await ada.ok('POST', `/runs/${paused}/pause`);
    expect(await follow(step(paused), ['skip-step'])).toEqual([]);
  });
});
