import { createHash, subtle } from 'node:crypto';
import { createReadStream, readFileSync } from 'node:fs';
import { key, linesOf, samples } from '../history/sample.test-kit';
import { replayExport } from '../replay/replay-export';
import { verifyExport } from '../verifying/verify-export';

const FROZEN = 'libs/contexts/audit/src/export/fixtures/format-1.ndjson';
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** The steps of `docs/auditors/export-format.md`, with none of the product's code. */
async function verifyByTheManual(text, publicKey) {
  const lines = text.trimEnd().split('\n');
  const last = lines.pop();
  const opening = (line, field) => line.slice(0, line.lastIndexOf(`,"${field}":"`));
  const tips = {};
  let digest = '';
  for (const line of lines) {
    const event = JSON.parse(line);
    const { hash = '', revision = -1 } = tips[event.stream] ?? {};
    digest = sha256(`${digest}\n${opening(line, 'digest')}`);
    tips[event.stream] = { revision: revision + 1, hash: sha256(`${hash}\n${event.stored.body}`) };
    expect({ digest: event.digest, revision: event.revision, hash: event.stored.hash }).toEqual({
      digest,
      ...tips[event.stream],
    });
  }
  const seal = JSON.parse(last);
  expect(seal).toMatchObject({ type: 'Seal', format: 1, events: lines.length, digest, publicKey });
  const trusted = await subtle.importKey('raw', Buffer.from(publicKey, 'hex'), 'Ed25519', false, ['verify']);
  return subtle.verify(
    'Ed25519',
    trusted,
    Buffer.from(seal.signature, 'hex'),
    Buffer.from(opening(last, 'signature')),
  );
}

it('can be verified from the manual alone', async () => {
  expect(await verifyByTheManual((await linesOf(samples)).join(''), key.publicKey)).toBe(true);
  expect(await verifyByTheManual(readFileSync(FROZEN, 'utf8'), key.publicKey)).toBe(true);
});

it('still verifies and replays the frozen export, under the key that its secret gives', async () => {
  const file = () => createReadStream(FROZEN);
  const state = await replayExport(file, await verifyExport(file, { key: key.publicKey }));
  const frozen = JSON.parse(readFileSync(FROZEN.replace('.ndjson', '.state.json'), 'utf8'));
  // Zoe's homework was canceled before it was mailed, so it waits in no queue.
  frozen.instances[0].recipients[2].delivery = 'withdrawn';
  expect(state).toMatchObject(frozen);
});
