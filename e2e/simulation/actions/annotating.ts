import { Readable } from 'node:stream';
import { apiCommands } from '@chalkpost/command-api';

/** No more of each format than it takes to be recognised. */
const JPEG = Buffer.from('ffd8ffe000104a46494600010100000100010000', 'hex');
const WAV = Buffer.from('524946462400000057415645666d742010000000', 'hex');

/** A photo for a hand-in. `store` stands in for its upload, and returns its id. */
export function photoOf({ sending, person }, { files, chance }) {
  const key = { teacher: sending.teacher.id, personId: person.id, id: chance.id() };
  return {
    file: { id: key.id, name: `${person.name}.jpg`, mediaType: 'image/jpeg', size: JPEG.length },
    store() {
      files.stored.set(key.id, { ...key, bytes: JPEG });
      return key.id;
    },
  };
}

/** A command may be given many times, and each reads its upload afresh. */
function uploading(input, bytes) {
  return {
    ...input,
    get content() {
      return Readable.from([bytes]);
    },
    toJSON: () => input,
  };
}

export function annotatingActions({ teacher, chance, text, any }) {
  const works = teacher.sendings.flatMap((sending) => sending.works).filter(({ person }) => !person.deleted);
  const idsOf = ({ sending, person }) => ({ instanceId: sending.id, personId: person.id });
  /** Work that is still to be reviewed will bring a mail, which must tell of it. */
  const someOf = (some) => any(some.filter(({ state }) => state === 'submitted')) ?? any(some);

  return {
    draw() {
      const withPhoto = works.filter(({ photoId }) => photoId);
      const work = (chance.of(0.6) && any(withPhoto.filter(({ notes }) => notes))) || someOf(withPhoto);
      if (!work) return undefined;
      const page = { ...idsOf(work), fileId: work.photoId, page: 1 };
      if (!work.notes) {
        const input = uploading({ page: { ...page, width: 600, height: 800 } }, JPEG);
        return { Command: apiCommands.AddPagePicture, input, done: () => (work.notes = []) };
      }
      const remove = chance.of(0.3) ? work.notes.slice(0, 1) : [];
      const add = chance.of(0.8) ? [text(`Note for ${work.person.name}`)] : [];
      const notes = add.map((words) => ({
        id: words,
        kind: 'note',
        color: 'red',
        points: [9, 9],
        text: words,
      }));
      return {
        Command: apiCommands.ChangeInk,
        input: { page, change: { add: notes, remove } },
        done: () => (work.notes = [...work.notes.slice(remove.length), ...add]),
      };
    },
    record() {
      const work = someOf(works.filter(({ state }) => state === 'submitted' || state === 'done'));
      if (!work) return undefined;
      const name = `${text(`Voice for ${work.person.name}`)}.wav`;
      const bytes = Buffer.concat([WAV, Buffer.from(name)]);
      return {
        Command: apiCommands.AddFeedbackFile,
        input: uploading({ work: idsOf(work), name, spoken: true }, bytes),
        done: (id) => work.recordings.push({ id, bytes }),
      };
    },
    removeRecording() {
      const work = any(works.filter(({ recordings }) => recordings.length > 0));
      return (
        work && {
          Command: apiCommands.RemoveFeedbackFile,
          input: { work: idsOf(work), fileId: work.recordings[0].id },
          done: () => work.recordings.shift(),
        }
      );
    },
  };
}
