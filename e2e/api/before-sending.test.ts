import { describeEmbedded } from '../support/installation';

describeEmbedded('what the Send homework page asks first', (chalkpost) => {
  it('remembers the terms, the groups and the pupils of the newest sendings', async () => {
    const ada = await chalkpost.signUp();
    const first = { daysToDo: 7, dueTime: '23:59', reminderDays: 3, keep: true, groups: [], people: [] };
    expect(await ada.get('/usual-choices')).toEqual(first);

    const { groupId } = await ada.addClass(2);
    const [mia, leo] = [await ada.addPerson('Mia'), await ada.addPerson('Leo')];
    const terms = { scheduledSendDate: '2098-12-29', dueDate: '2099-01-01T16:00', remindersEnabled: false };
    for (let times = 0; times < 3; times++) await ada.send({ groupId, ...terms });
    await ada.send({ personIds: [mia.id, leo.id] });
    const last = await ada.send({ personId: mia.id, quick: { title: 'Scales', instructions: 'C major.' } });
    await ada.ok('POST', `/instances/${await ada.send({ personId: mia.id })}/cancel`, {});
    await ada.ok('DELETE', `/people/${leo.id}`);

    expect(await ada.get('/usual-choices')).toEqual({
      daysToDo: 3,
      dueTime: '16:00',
      reminderDays: 0,
      keep: false,
      groups: [{ id: groupId, name: 'Year 7', memberCount: 2, weekday: 4, weeksLater: 0 }],
      people: [{ id: mia.id, fullName: 'Mia', lastInstanceId: last, lastTitle: 'Scales' }],
    });
  });

  it('counts each recipient once, says who is chosen twice, and leaves out the deleted', async () => {
    const ada = await chalkpost.signUp();
    const {
      groupId,
      students: [mia, leo],
    } = await ada.addClass(['Mia', 'Leo']);
    const choir = await ada.create('/groups', { name: 'Choir', memberIds: [mia.id] });
    const [noor, tom] = [await ada.addPerson('Noor'), await ada.addPerson('Tom')];
    await ada.ok('DELETE', `/people/${tom.id}`);

    const chosen = { groupIds: [groupId, choir, choir], personIds: [leo.id, noor.id, tom.id] };
    expect(await ada.ok('POST', '/recipients/preview', chosen)).toEqual({
      count: 3,
      groups: [
        { id: groupId, name: 'Year 7', memberCount: 2 },
        { id: choir, name: 'Choir', memberCount: 1 },
      ],
      people: [
        { id: leo.id, fullName: 'Leo', groupId },
        { id: noor.id, fullName: 'Noor', groupId: null },
      ],
      overlaps: [{ groupIds: [groupId, choir].sort(), count: 1, names: ['Mia'] }],
    });
  });
});
