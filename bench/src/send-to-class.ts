import { cpus } from 'node:os';
import { startProduct, startSmtpServer, Teacher, until, type ReceivedMail } from '@chalkpost/testing';
import { createTransport } from 'nodemailer';
import { percentile } from './percentile';

const CLASS_SIZE = 30;
const ROUNDS = 20;

const smtp = await startSmtpServer();
const product = await startProduct({ SMTP_URL: smtp.url });
const bare = createTransport({ url: smtp.url, pool: true, maxConnections: 5 });

try {
  const teacher = await Teacher.signUp(product.url, smtp);
  const { groupId } = await teacher.addClass(CLASS_SIZE);
  const times = { chalkpost: [] as number[], bare: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    let id = '';
    times.chalkpost.push(await untilLastMail(async () => (id = await teacher.send({ groupId }))));
    await until('the outcomes are recorded', async () => {
      const recipients = (await teacher.list(`/instances/${id}/recipients`)) as { delivery: string }[];
      return recipients.every(({ delivery }) => delivery === 'sent');
    });
    const mails = smtp.received.slice(-CLASS_SIZE);
    times.bare.push(await untilLastMail(() => Promise.all(mails.map(sendBare))));
  }

  console.log(
    `"Send now" to ${CLASS_SIZE}, until the last mail is accepted. Embedded, ${ROUNDS} rounds, the first one cold.`,
  );
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
  console.table({
    'Chalkpost (ms)': summarise(times.chalkpost),
    'Bare nodemailer pool (ms)': summarise(times.bare),
  });
  console.log(
    `Ratio of medians: ${(percentile(times.chalkpost, 50) / percentile(times.bare, 50)).toFixed(1)}`,
  );
} finally {
  bare.close();
  await product.stop();
  await smtp.stop();
}

async function untilLastMail(send: () => Promise<unknown>): Promise<number> {
  const last = smtp.received.length + CLASS_SIZE - 1;
  const start = performance.now();
  await send();
  return (await until('the class has its mail', () => smtp.received[last])).receivedAt - start;
}

function sendBare({ recipients, subject, text, html }: ReceivedMail): Promise<unknown> {
  return bare.sendMail({ from: 'bench@school.example', to: recipients, subject, text, html });
}

function summarise(times: number[]): object {
  const at = (rank: number): number => Math.round(percentile(times, rank));
  return { median: at(50), p95: at(95), worst: at(100) };
}
