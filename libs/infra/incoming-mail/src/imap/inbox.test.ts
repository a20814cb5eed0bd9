import { describeWith, gate, startDovecot } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { ImapFlow } from 'imapflow';
import { message, plain } from '../mail.test-kit';
import { connectionOptions } from './connection-options';
import { Inbox } from './inbox';

describeWith(['dovecot'], 'An inbox on Dovecot', () => {
  let server;
  const opened = [];
  const inboxAt = (url, onHint) => opened[opened.push(new Inbox(url, onHint)) - 1];
  const deliver = (text) =>
    server.deliver(message(plain(text)), { from: 'mia@home.example', to: server.address });
  beforeAll(async () => (server = await startDovecot()));
  afterEach(() => opened.forEach((inbox) => inbox.close()));
  afterAll(() => server.stop());

  it('hints at new mail, gives it whether seen or not, and changes no flag', async () => {
    const hint = gate();
    const inbox = inboxAt(server.url, hint.open);
    await inbox.open();
    expect(await inbox.uidsAfter(0)).toEqual([]);
    await deliver('First');
    await hint.opened;
    const arrivedAt = new Date('2020-03-01T09:00:00Z');
    await server.asOwner((client) => client.append('INBOX', message(plain('Second')), ['\\Seen'], arrivedAt));

    expect(await inbox.uidsAfter(0)).toEqual([1, 2]);
    expect(await inbox.uidsAfter(2)).toEqual([]);
    const [first, second] = await inbox.arrivals([1, 2, 3]);
    expect(String(first.headers)).toContain('Delivered-To: homework@school.example');
    expect(String(first.headers)).not.toContain('First');
    expect(second).toMatchObject({ arrivedAt: arrivedAt.getTime(), size: message(plain('Second')).length });
    expect(String(await inbox.source(1, 10_000))).toContain('First');
    expect(await inbox.source(1, 10)).toHaveLength(10);
    expect(await inbox.source(3, 10)).toBeUndefined();
    expect(await server.asOwner((client) => client.search({ seen: false }))).toEqual([1]);
  });

  it('gives the other messages when the server refuses one', async () => {
    await deliver('Third');
    const inbox = inboxAt(server.url);
    await inbox.open();
    const { fetchAll } = ImapFlow.prototype;
    const refusing = jest.spyOn(ImapFlow.prototype, 'fetchAll').mockImplementation(function (range, ...rest) {
      const refusal = Object.assign(new Error('Command failed'), { responseStatus: 'NO' });
      return range.includes('2') ? Promise.reject(refusal) : fetchAll.call(this, range, ...rest);
    });
    expect(await inbox.arrivals([1, 2, 3])).toMatchObject([{ uid: 1 }, 2, { uid: 3 }]);
    refusing.mockRestore();
  });

  it('opens the folder in the URL’s path, and names what is wrong', async () => {
    await server.asOwner((client) => client.mailboxCreate('Übungen 7b'));
    const inbox = inboxAt(`${server.url}/Übungen 7b`);
    await inbox.open();
    expect(await inbox.uidsAfter(0)).toEqual([]);
    await expect(inboxAt(`${server.url}/Nowhere`).open()).rejects.toThrow('no folder');
    await expect(inboxAt(server.url.replace('word@', 'x@')).open()).rejects.toMatchObject({
      loginRefused: true,
    });
  });

  it('sends no password to another machine that offers no encryption', async () => {
    const options = connectionOptions(server.url.replace('127.0.0.1', 'mail.school.example'));
    const client = new ImapFlow({ ...options, host: '127.0.0.1' });
    await expect(client.connect()).rejects.toMatchObject({ tlsFailed: true });
    client.close();
  });
});
