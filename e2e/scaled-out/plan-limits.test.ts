import {
  describeWith,
  startCluster,
  startSmtpServer,
  startStripe,
  Teacher,
  uniqueAddress,
  useScaledOutParts,
} from '@chalkpost/testing';

describeWith(['postgres', 'kafka'], 'plan limits, with two of each service', () => {
  let parts, smtp, stripe, cluster, ada;

  beforeAll(async () => {
    [parts, smtp, stripe] = await Promise.all([useScaledOutParts(), startSmtpServer(), startStripe()]);
    cluster = await startCluster({ ...parts.settings, ...stripe.variables, SMTP_URL: smtp.url }, 2);
    ada = await Teacher.signUp(cluster.url, smtp);
  });

  afterAll(async () => {
    await cluster?.stop();
    await Promise.all([parts.stop(), smtp.stop(), stripe.stop()]);
  });

  /** Posts them all at once, to each copy in turn, and answers with the new ids. All others must have met the limit. */
  async function postAtOnce(path, count, body) {
    const apis = cluster.copies.filter(({ service }) => service === 'command-api');
    const answers = await Promise.all(
      Array.from({ length: count }, (_, n) => ada.call('POST', `${apis[n % 2].url}/api/v1${path}`, body())),
    );
    expect(answers.filter(({ status }) => ![201, 202, 402].includes(status))).toEqual([]);
    return answers.flatMap(({ body: { id } }) => id ?? []);
  }

  it('take 100 of 150 people, and then 10 of 16 sendings to all of them', async () => {
    const memberIds = await postAtOnce('/people', 150, () => ({
      fullName: 'Mia',
      email: uniqueAddress('student'),
    }));
    expect(memberIds).toHaveLength(100);
    const groupId = await ada.create('/groups', { name: 'All', memberIds });
    const quick = { title: 'Fractions', instructions: 'Do page 12.' };
    const sending = { quick, groupId, scheduledSendDate: '2098-01-01', dueDate: '2099-01-01' };
    expect(await postAtOnce('/instances', 16, () => sending)).toHaveLength(10);
  });
});
