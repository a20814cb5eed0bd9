import { strFromU8, unzipSync } from 'fflate';

/** The files of one of the teacher's zip downloads, as text. */
export async function unzipDownload(teacher, path) {
  const response = await fetch(`${teacher.url}/api/v1${path}`, { headers: { cookie: teacher.cookie } });
  expect(response.headers.get('content-type')).toBe('application/zip');
  const entries = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
  const texts = Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)]));
  return { texts, all: JSON.stringify(texts), json: (name) => JSON.parse(texts[`${name}.json`]) };
}
