import { isDeepStrictEqual } from 'node:util';
import { Annotator } from '@chalkpost/homework';
import { demand } from './model/violation';

/** Each note and recording is there once, with its bytes. An erased person has none, and no file in the store. */
export async function checkAnnotations({ api, files }, teacher) {
  for (const work of teacher.sendings.flatMap(({ works }) => works)) {
    const { sending, person, notes = [], recordings } = work;
    if (notes.length + recordings.length === 0) continue;
    const found = await api.app
      .get(Annotator)
      .read(teacher.id, { instanceId: sending.id, personId: person.id });
    const shown = {
      notes: found.pages.flatMap(({ ink }) => ink.map(({ text }) => text)),
      recordings: found.files.map(({ id }) => ({ id, bytes: files.stored.get(id)?.bytes })),
    };
    const expected = person.erased ? { notes: [], recordings: [] } : { notes, recordings };
    demand(isDeepStrictEqual(shown, expected), `${work.name} has the wrong ink or recordings`);
  }
  for (const { id, name } of teacher.people.filter(({ erased }) => erased))
    demand(
      files.of({ teacher: teacher.id, personId: id }).length === 0,
      `${name} was erased, and has left a file`,
    );
}
