import { describeOnServer } from '../support/installation';
import { postFile } from '../support/roster-import';

const GIFT = 'Capital of France? {~Lyon =Paris}\n\nMatch. {=a -> 1 =b -> 2}\n\n7 ÷ 2 = {#3.5:0.1}\n';

describeOnServer('importing questions', (chalkpost) => {
  let ada;
  beforeEach(async () => void (ada = await chalkpost.signUp()));
  const post = (file, query = '', headers = {}) =>
    postFile(ada, `/assignments/import${query}`, file, headers);

  it('previews under any content type, and stores nothing', async () => {
    for (const type of ['application/json', 'text/plain', 'multipart/form-data'])
      expect(await post(GIFT, '?dryRun=true&name=Week%203.gift', { 'content-type': type })).toMatchObject({
        status: 200,
        body: {
          title: 'Week 3',
          questions: [{ accepted: ['Paris'] }, { tolerance: 0.1 }],
          skipped: [{ number: 2 }],
        },
      });
    expect(await ada.list('/assignments')).toEqual([]);
  });

  it('puts one worksheet in the library, though the request is repeated', async () => {
    const once = { 'idempotency-key': 'week-3' };
    const { status, body } = await post(GIFT, '', once);
    expect([status, body.complete]).toEqual([201, true]);
    expect((await post(GIFT, '', once)).body.id).toBe(body.id);
    expect(await ada.list('/assignments')).toMatchObject([{ id: body.id, type: 'worksheet', maxScore: 2 }]);
    expect((await ada.get(`/assignments/${body.id}`)).questions).toMatchObject(body.questions);
  });

  it('refuses a file that gives no question, and one that is too large', async () => {
    const refusal = async (file) => JSON.stringify(await post(file));
    expect(await refusal('Match. {=a -> 1 =b -> 2}')).toMatch(/"status":400.*Question 1: Matching/);
    expect(await refusal(undefined)).toMatch(/"status":400.*The file is empty/);
    expect(await refusal(Buffer.alloc(26 * 1024 * 1024))).toMatch(/"status":413.*at most 25 MB/);
    expect(await ada.list('/assignments')).toEqual([]);
  });
});
