import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const { scrypt } = crypto;
const cheapSalts = new Set();
let signUpsInFlight = 0;

crypto.scrypt = (password, salt, length, options, done) => {
  if (signUpsInFlight > 0) cheapSalts.add(salt);
  scrypt(password, salt, length, cheapSalts.has(salt) ? { ...options, N: 16 } : options, done);
};
syncBuiltinESMExports();

/**
 * Hashing a password is slow on purpose, and nearly every test begins with a new teacher. A hash that is made during
 * `signUp` takes few rounds, then and whenever this process checks it. Every other hash keeps the product's cost.
 */
export async function withCheapPasswordHash(signUp) {
  signUpsInFlight++;
  try {
    return await signUp();
  } finally {
    signUpsInFlight--;
  }
}
