import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { CannotStart, StoreUnavailable } from '@chalkpost/runtime';
import { findProgram, scratchFolders } from '@chalkpost/testing';
import { START } from '../event-log';
import { event } from '../event-log.contract';
import { EventStoreMisconfigured } from './eventstoredb-log';
import { failureOf, stubs } from './stub.test-kit';

const { start, connect } = stubs();
const newFolder = scratchFolders();

describe('EVENTSTORE_URL', () => {
  it.each(['esdb', 'kurrentdb', 'esdb+discover', 'kurrentdb+discover'])(
    'may begin with %s://',
    async (scheme) => {
      const stub = await start();
      expect(await (await connect(stub.url.replace('esdb', scheme))).head()).toBe(START);
    },
  );

  it.each([
    '',
    'http://admin:s3cret@127.0.0.1:2113',
    'esdb://admin:s3cret',
    'esdb://admin:s3cret@',
    'esdb://admin:s3cret@127.0.0.1:99999',
    'esdb://admin:x@s3cret@127.0.0.1',
    'esdb://admin:1?s3cret=@127.0.0.1',
    'esdb://admin:s3cret%@127.0.0.1',
    'esdb://admin:s3cret@127.0.0.1?tls=perhaps',
    'esdb://admin:s3cret@127.0.0.1?tsl=false',
    'esdb://admin:s3cret@127.0.0.1?tlsCAFile=missing.pem',
  ])('is refused by name, and without its password, as "%s"', async (url) => {
    const error = await failureOf(connect(url));
    expect(error).toBeInstanceOf(CannotStart);
    expect(error.message).toContain('EVENTSTORE_URL');
    expect(inspect(error)).not.toContain('s3cret');
  });
});

const describeTls = findProgram(['openssl']) ? describe : describe.skip;

describeTls('with TLS (needs openssl)', () => {
  let tls;
  let trust;
  beforeAll(async () => {
    const folder = await newFolder();
    const command =
      'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 2 ' +
      '-subj /CN=localhost -addext subjectAltName=DNS:localhost';
    execFileSync('openssl', command.split(' '), { cwd: folder, stdio: 'ignore' });
    tls = { key: readFileSync(join(folder, 'key.pem')), cert: readFileSync(join(folder, 'cert.pem')) };
    trust = `?tlsCAFile=${encodeURIComponent(join(folder, 'cert.pem'))}`;
  });
  const secured = async () => `localhost:${(await start({ tls, login: 'admin:s3cret:@/' })).port}`;

  async function expectFault(url, cause) {
    const log = await connect(url);
    for (const call of [() => log.head(), () => log.append([event('a-1', 0)])]) {
      const error = await failureOf(call());
      expect(error).toBeInstanceOf(StoreUnavailable);
      expect(error.message).toMatch(cause);
      expect(inspect(error, { depth: 10 })).not.toContain('s3cret');
    }
    return failureOf(log.head());
  }

  it('signs in', async () => {
    const log = await connect(`esdb://admin:s3cret:%40%2F@${await secured()}${trust}`);
    expect(await log.append([event('a-1', 0)])).toBe(await log.head());
  });

  it('names a wrong password', async () => {
    const error = await expectFault(
      `esdb://admin:s3cret@${await secured()}${trust}`,
      'user name or password',
    );
    expect(error).toBeInstanceOf(EventStoreMisconfigured);
  });

  it('names missing rights', async () => {
    await expectFault(`esdb://${await secured()}${trust}`, 'denied access');
  });

  it('names $admins to an ordinary user, who may read $all only by its access list', async () => {
    const stub = await start({ tls, login: 'admin:s3cret', users: ['school:s3cret'] });
    const log = await connect(`esdb://school:s3cret@localhost:${stub.port}${trust}`);
    const position = await log.append([event('a-1', 0)]);
    await expect(log.head()).rejects.toThrow('$admins');
    await expect(log.readAll(START, 1)).rejects.toThrow(EventStoreMisconfigured);
    stub.readersOfAll = ['school'];
    expect(await log.head()).toBe(position);
  });

  it('names a certificate that is not trusted', async () => {
    await expectFault(`esdb://${await secured()}`, /TLS .*self.signed certificate.*tlsCAFile/);
  });

  it('names a server that has no TLS', async () => {
    await expectFault(`esdb://localhost:${(await start()).port}`, /TLS .* tls=false/s);
  });

  it('names a server that requires TLS', async () => {
    await expectFault(
      `esdb://${(await secured()).replace('localhost', '127.0.0.1')}?tls=false`,
      'requires TLS',
    );
  });
});
