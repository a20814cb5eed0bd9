// Runs schemathesis against a throw-away product, and then checks that the product is still sound.
import { startProduct, startSmtpServer, Teacher } from '@chalkpost/testing';
import { faultsAfterwards, summaryOfAnswers } from './afterwards';
import { makeKnownValues } from './known-values';
import { installSchemathesis, runSchemathesis } from './schemathesis';

installSchemathesis();
const smtp = await startSmtpServer();
// With no other setting, the local mail server is all that the product can call.
const product = await startProduct({ SMTP_URL: smtp.url });
// Ctrl-C ends schemathesis, and the rest goes on to clear up.
process.on('SIGINT', () => undefined);

try {
  const teacher = await Teacher.signUp(product.url, smtp);
  const known = await makeKnownValues(teacher, smtp);
  const passed = await runSchemathesis(teacher, known, process.argv.slice(2));
  console.log(await summaryOfAnswers(product));
  const faults = await faultsAfterwards(product, smtp);
  console.log(faults.join('\n') || 'No error was logged, mail still leaves, and verify and rebuild pass.');
  process.exitCode = passed && faults.length === 0 ? 0 : 1;
} finally {
  await product.stop();
  await smtp.stop();
}
