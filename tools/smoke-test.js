// Does the main job once against a running stack whose mail goes to mailpit. It leaves one account behind,
// with a password that nobody knows.
import { randomUUID } from 'node:crypto';
import { handIn, PASSWORD, Teacher } from '../libs/testing/src/api-client.ts';
import { until } from '../libs/testing/src/until.ts';

const [app = 'http://localhost:3000', mailpit = 'http://127.0.0.1:8025'] = process.argv.slice(2);

const askMailpit = async (path) => (await fetch(`${mailpit}/api/v1/${path}`)).json();

const inbox = {
  async waitFor(address) {
    const search = `search?query=${encodeURIComponent(`to:${address}`)}`;
    const { ID } = await until(`${address} has mail`, async () => (await askMailpit(search)).messages[0]);
    const { Text } = await askMailpit(`message/${ID}`);
    const link = /https?:\/\/\S+/.exec(Text)?.[0];
    if (!link) throw new Error(`The mail to ${address} has no link:\n${Text}`);
    return { link };
  },
};

if (!(await fetch(app)).ok) throw new Error(`${app} does not serve the front page`);
const teacher = await Teacher.signUp(app, inbox);
await teacher.ok('POST', '/api/auth/change-password', {
  currentPassword: PASSWORD,
  newPassword: randomUUID(),
});
const { groupId, students } = await teacher.addClass(['Mia']);
const instanceId = await teacher.send({ groupId });
await handIn((await inbox.waitFor(students[0].email)).link, 'Three quarters');
await until('the teacher sees the hand-in', async () => {
  const [recipient] = await teacher.list(`/instances/${instanceId}/recipients`);
  return recipient.status === 'submitted';
});
console.log('Homework was sent, delivered and handed in.');
