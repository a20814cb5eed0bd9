import { pathToFileURL } from 'node:url';
import { gate, startProduct, startSmtpServer, Teacher, until } from '@chalkpost/testing';

const LEASE_AND_MORE = 20_000;

describe('homework whose mail kills the process each time', () => {
  let mail, product;
  afterAll(() => Promise.all([product?.stop(), mail?.stop()]));

  it('is put off after three crashes while other mail goes, and leaves once it no longer does', async () => {
    mail = await startSmtpServer();
    const NODE_OPTIONS = `--import ${pathToFileURL('e2e/support/shifted-clock.mjs').href}`;
    product = await startProduct({ SMTP_URL: mail.url, NODE_OPTIONS, CLOCK_SHIFT: '0' });
    const teacher = await Teacher.signUp(product.url, mail);
    const [mia, leo] = [await teacher.addPerson('Mia'), await teacher.addPerson('Leo')];
    const never = gate();
    mail.beforeAccepting = async ({ recipients }) => recipients.includes(mia.email) && (await never.opened);

    const id = await teacher.send({ personId: mia.id });
    for (const crash of [1, 2, 3]) {
      await mail.waitFor(mia.email, crash);
      await product.kill();
      await product.restart({ CLOCK_SHIFT: String(crash * LEASE_AND_MORE) });
    }
    await until('the log says so', () => new RegExp(`${id}.*keeps dying`).test(product.output()));
    await teacher.send({ personId: leo.id });
    await mail.waitFor(leo.email);
    expect(mail.to(mia.email)).toHaveLength(3);

    never.open();
    await product.restart({ CLOCK_SHIFT: String(10 * LEASE_AND_MORE) });
    const delivery = async () => (await teacher.list(`/instances/${id}/recipients`))[0].delivery;
    await until('it is sent', async () => (await delivery()) === 'sent');
  }, 150_000);
});
