import { describeEmbedded } from '../support/installation';

describeEmbedded('saved rubrics', (chalkpost) => {
  const items = [
    { text: 'Quotes <b>the play</b>', points: 2 },
    { text: 'No conclusion', points: -0.5 },
  ];

  it('are kept once under a name, newest first, until they are deleted', async () => {
    const ada = await chalkpost.signUp();
    const save = (name) => ada.create('/rubrics', { name, items });
    const [essay, lab] = [await save('Essay'), await save('Lab report')];
    expect(await save(' Essay ')).toBe(essay);
    expect(await ada.call('POST', '/rubrics', { name: 'Essay', items: items.slice(1) })).toMatchObject({
      status: 409,
      body: { code: 'rubric-name-taken' },
    });
    expect((await ada.list('/rubrics')).map(({ id }) => id)).toEqual([lab, essay]);
    await ada.ok('DELETE', `/rubrics/${essay}`);
    expect(await ada.list('/rubrics')).toEqual([{ id: lab, name: 'Lab report', items }]);
  });

  it('name the item that is wrong', async () => {
    const ada = await chalkpost.signUp();
    const refusal = async (items) => (await ada.call('POST', '/rubrics', { name: 'A', items })).body.detail;
    expect(await refusal([])).toBe('A rubric must have from 1 to 100 items');
    expect(await refusal([items[0], null])).toBe('Rubric item 2 needs a text');
    expect(await refusal([{ text: ' ', points: 1 }])).toBe('Rubric item 1 needs a text');
    expect(await refusal([{ text: 'A', points: '1' }])).toMatch('Rubric item 1 needs points from -1,000');
    expect(await refusal([{ ...items[0], id: 'a' }])).toBe('Rubric item 1 can have only text and points');
  });
});
