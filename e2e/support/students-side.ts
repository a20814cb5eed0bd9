import { join } from 'node:path';
import { filesUnder, uniqueAddress } from '@chalkpost/testing';

/** Sends homework to a new student who has a guardian, and finds the links in their mail. */
export async function sendToStudent(chalkpost, teacher, quick = {}, name = 'Mia Lee') {
  const person = await teacher.addPerson(name, { guardianEmail: uniqueAddress('guardian') });
  const instanceId = await teacher.send({
    personId: person.id,
    quick: { title: 'Fractions', instructions: 'Do page 12.', ...quick },
  });
  const [mail, copy] = [
    await chalkpost.mail.waitFor(person.email),
    await chalkpost.mail.waitFor(person.guardianEmail),
  ];
  await chalkpost.settle();
  return {
    ...person,
    instanceId,
    mail,
    copy,
    link: mail.link,
    act: (action, body = {}) =>
      teacher.ok('POST', `/instances/${instanceId}/recipients/${person.id}/${action}`, body),
    submission: async () => (await teacher.list(`/submissions?instanceId=${instanceId}`))[0],
    stored: async () => (await storedFiles(chalkpost)).filter((path) => path.includes(person.id)),
  };
}

/** What people have uploaded, without the markers beside it. */
export async function storedFiles(chalkpost) {
  const paths = await filesUnder(join(chalkpost.variables.DATA_DIR, 'files'));
  return paths.filter((path) => !path.startsWith('markers/'));
}

export function unsubscribeLink({ headers }) {
  return /<(http[^>]+)>/.exec(headers.find(({ key }) => key === 'list-unsubscribe').value)[1];
}

/** Posts fields in their order, as a browser does. `files` is a list of `File`. */
export async function postForm(link, fields) {
  const body = new FormData();
  for (const [name, values] of Object.entries(fields))
    for (const value of [values].flat()) body.append(name, value);
  const response = await fetch(link, { method: 'POST', body });
  return { status: response.status, redirected: response.redirected, text: await response.text() };
}

export async function upload(teacher, name, body, headers = {}) {
  const response = await fetch(`${teacher.url}/api/v1/files?name=${encodeURIComponent(name)}`, {
    method: 'POST',
    headers: { cookie: teacher.cookie, ...headers },
    body,
    duplex: 'half',
  });
  return { status: response.status, ...(await response.json()) };
}
