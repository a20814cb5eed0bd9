import type { Readable } from 'node:stream';
import { limits } from '@chalkpost/contract';
import type { StoredFile } from '@chalkpost/files';
import { Fields, isAnswerField } from '@chalkpost/homework';
import { Invalid, storable, TooLarge } from '@chalkpost/rules';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { discard } from '../../http/streamed-bodies';

export type TakeFile = (name: string, content: Readable) => Promise<StoredFile>;

/** Whatever went wrong, `fields` has all that could be read, so that it can be given back. */
export interface PostedForm {
  fields: Fields;
  hadFiles: boolean;
  fault?: unknown;
}

/** Beside the answers, of which each ticked option is a part. */
const MOST_PARTS = 200;
const MOST_ANSWER_PARTS = limits.questions * limits.options;
const TOO_MUCH_TEXT = 'A request can have at most 1 MB of text.';

/** Never throws. After a file is refused, it reads on past the others, since the text may follow them. */
export async function readForm(request: FastifyRequest, take?: TakeFile): Promise<PostedForm> {
  const form: PostedForm = { fields: new Fields(), hadFiles: false };
  if (!request.isMultipart()) {
    for (const [name, value] of Object.entries(request.body ?? {}))
      for (const each of [value].flat()) addField(form, name, each);
    return form;
  }
  try {
    await readParts(request, form, take);
  } catch (error) {
    form.fault ??= refusalFor(error);
    discard(request.raw.unpipe());
  }
  return form;
}

async function readParts(request: FastifyRequest, form: PostedForm, take?: TakeFile): Promise<void> {
  // The parser would wait for ever on a request that was dropped while its link was checked.
  if (request.raw.destroyed) throw new Error('The request was dropped');
  const bounds = {
    fileSize: Infinity,
    fieldSize: limits.bodyBytes,
    parts: MOST_PARTS + MOST_ANSWER_PARTS,
    headerSize: 8_192,
  };
  let [text, others] = [0, 0];
  for await (const part of request.parts({ limits: bounds })) {
    if ((part.type === 'file' || !isAnswerField(part.fieldname ?? '')) && ++others > MOST_PARTS)
      throw tooManyParts();
    if (part.type === 'file') {
      await addFile(form, part, take);
      continue;
    }
    addField(form, part.fieldname, part.value);
    text += JSON.stringify(part.value).length;
    if (part.valueTruncated || text > limits.bodyBytes) throw new TooLarge(TOO_MUCH_TEXT);
  }
}

function addField({ fields }: PostedForm, name: string | undefined, value: unknown): void {
  // Browsers send each line break as two characters.
  if (name && typeof value === 'string') fields.append(name, storable(value).replaceAll('\r\n', '\n'));
}

async function addFile(
  form: PostedForm,
  { fieldname, filename, file }: MultipartFile,
  take?: TakeFile,
): Promise<void> {
  try {
    // This is how a browser sends a chooser in which nothing was chosen.
    if (filename === '') return;
    form.hadFiles = true;
    if (form.fault || !take) return;
    const { id } = await take((filename ?? '').replace(/%(22|0A|0D)/g, decodeURIComponent), file);
    form.fields.ofFiles.set(id, isAnswerField(fieldname ?? '') ? fieldname : 'files');
  } catch (error) {
    // Some programs send it with no name at all.
    if (filename === undefined && error instanceof Invalid) return;
    form.fault = error === file.errored ? refusalFor(error) : error;
  } finally {
    discard(file);
  }
}

function refusalFor(error: unknown): Error {
  if (error instanceof TooLarge) return error;
  return (error as { code?: string }).code === 'FST_PARTS_LIMIT'
    ? tooManyParts()
    : new Invalid('The form did not arrive whole. Please try again.');
}

function tooManyParts(): TooLarge {
  return new TooLarge(
    `There can be at most ${limits.files} files, in a form of at most ${MOST_PARTS} parts beside its answers.`,
  );
}
