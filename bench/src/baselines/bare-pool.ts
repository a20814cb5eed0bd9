import { Settings } from '@chalkpost/config';
import { readMail } from '@chalkpost/testing';
import { createTransport } from 'nodemailer';
import type { Rig } from '../rig/rig';

const OWN_HEADERS = /^(from|to|subject|date|message-id|mime-version|content-type)$/;

/** Sends copies of one of the product's messages, over as many connections as the product opens. */
export async function barePool(
  rig: Rig,
  url: string,
  source: string,
): Promise<(count: number) => Promise<unknown>> {
  const pool = createTransport({ url, pool: true, maxConnections: new Settings({}).smtpConnections });
  rig.atEnd(() => pool.close());
  const { subject, text, html, headers } = await readMail(Buffer.from(source));
  const message = {
    ...{ from: 'Ada Byron <homework@school.example>', subject, text, html },
    headers: headers.filter(({ key }) => !OWN_HEADERS.test(key)),
  };
  return (count) =>
    Promise.all(
      Array.from({ length: count }, (_, n) =>
        pool.sendMail({ ...message, to: `Student ${n} <student${n}@school.example>` }),
      ),
    );
}
