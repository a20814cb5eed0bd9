import { readFileSync } from 'node:fs';

export const samplePhoto = readFileSync('e2e/browser/fixtures/sideways.jpg');

export const note = (id, text) => ({ id, kind: 'note', color: 'red', points: [100, 100], text });

/** What a teacher does on the desk for one recipient. */
export function annotating(teacher, instanceId, personId) {
  const path = `/instances/${instanceId}/recipients/${personId}`;

  async function upload(route, body, headers = {}) {
    const response = await fetch(`${teacher.url}/api/v1${path}/${route}`, {
      method: 'POST',
      headers: { cookie: teacher.cookie, ...headers },
      body,
    });
    return { ...(await response.json()), status: response.status };
  }
  const picture = (fileId, bytes = samplePhoto) =>
    upload(`ink/${fileId}/picture?page=1&width=1500&height=2000`, bytes);
  const ink = (fileId, change) => teacher.call('POST', `${path}/ink/${fileId}`, { page: 1, ...change });

  return {
    picture,
    ink,
    read: () => teacher.get(`${path}/annotations`),
    attach: (name, bytes, { spoken = false, ...headers } = {}) =>
      upload(`feedback-files?name=${name}&spoken=${spoken}`, bytes, headers),
    remove: (fileId) => teacher.call('DELETE', `${path}/feedback-files/${fileId}`),
    async write(fileId, text) {
      await picture(fileId);
      expect((await ink(fileId, { add: [note(crypto.randomUUID(), text)] })).status).toBe(200);
    },
  };
}
