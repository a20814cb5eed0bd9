import { execFileSync } from 'node:child_process';
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import https from 'node:https';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { connect } from 'node:tls';

const HOST = 'fcm.googleapis.com';

/** What a browser would subscribe with, and the private half that it would keep. */
export function newBrowser(endpoint = `https://${HOST}/wp/${randomUUID()}`) {
  const curve = createECDH('prime256v1');
  const keys = { p256dh: curve.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  return { curve, subscription: { endpoint, ...keys } };
}

/**
 * Plays a push service on loopback. While it runs, it is the process's default HTTPS agent, which ignores the
 * host that is asked for. So nothing leaves the machine, and the product needs no way round its own guard.
 */
export async function startPushStandIn(folder) {
  const command = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 2 -subj /CN=${HOST} -addext subjectAltName=DNS:${HOST}`;
  execFileSync('openssl', command.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(folder, name)));
  const browsers = new Map();
  const paths = [];

  const server = https.createServer({ key, cert }, async (request, response) => {
    const body = await buffer(request);
    paths.push(request.url);
    const browser = browsers.get(request.url);
    const vapid = browser && readVapid(request.headers.authorization);
    // Only Apple's service is this strict.
    if (vapid && /(\blocalhost|\.local|\.invalid)(:\d+)?$/.test(vapid.sub))
      return response.writeHead(403).end();
    browser?.received.push({
      message: decrypt(body, browser),
      vapid,
      bytes: body.length,
    });
    if (browser?.status !== 'silent')
      response.writeHead(browser?.status ?? 404, { location: '/moved' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const usual = https.globalAgent;
  https.globalAgent = new https.Agent();
  https.globalAgent.createConnection = () =>
    connect({ host: '127.0.0.1', port: server.address().port, servername: HOST, ca: cert });
  // Tried on our own address first: if the agent were not in use, the certificate would be refused here.
  const [probe] = await once(https.get(`https://127.0.0.1:${server.address().port}/probe`), 'response');
  probe.resume();

  return {
    paths,
    /** Set its `status` to what the service is to answer, or to "silent". */
    addBrowser(status = 201) {
      const browser = { ...newBrowser(), status, received: [] };
      browsers.set(new URL(browser.subscription.endpoint).pathname, browser);
      return browser;
    },
    stop() {
      https.globalAgent = usual;
      server.closeAllConnections();
      server.close();
    },
  };
}

/** RFC 8291, apart from the library that encrypts. */
function decrypt(body, { curve, subscription }) {
  const [salt, senderKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const derive = (secret, using, info, length) =>
    Buffer.from(hkdfSync('sha256', secret, using, info, length));
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), senderKey]);
  const secret = derive(
    curve.computeSecret(senderKey),
    Buffer.from(subscription.auth, 'base64url'),
    info,
    32,
  );
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

/** RFC 8292. */
function readVapid(header) {
  const [, signed, claims, signature, publicKey] = /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), k=([\w-]+)$/.exec(
    header,
  );
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const valid = verify(
    'sha256',
    Buffer.from(signed),
    { key, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return { valid, publicKey, ...JSON.parse(Buffer.from(claims, 'base64url')) };
}
