/** Each is matched against the error's code and message. */
const CURES: [sign: RegExp, cure: string][] = [
  [
    /SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT|CERT_SIGNATURE_FAILURE/,
    'The server’s certificate is not from an authority that Chalkpost trusts. Get the authority’s certificate from ' +
      'your provider, and end DATABASE_URL with ?sslmode=verify-full&sslrootcert=/path/to/that/file.',
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    'The server’s certificate is for another host. In DATABASE_URL, use a host name that the certificate lists.',
  ],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    'Renew the server’s certificate or the one in sslrootcert, or correct this machine’s clock.',
  ],
  [
    /^(ENOENT|EACCES|EISDIR): .*\b(open|read)\b/,
    'The files that sslrootcert, sslcert and sslkey name must be readable by Chalkpost. In a container, mount them.',
  ],
  [
    /no pg_hba\.conf entry.*no encryption|SSL (connection is )?required/,
    'If the server takes only TLS, end DATABASE_URL with ?sslmode=verify-full, and add &sslrootcert=/path/to/file ' +
      'if its certificate is from a private authority.',
  ],
  [
    /does not support SSL/,
    'Turn TLS on at the server or, on a network that you trust, take sslmode and sslrootcert out of DATABASE_URL.',
  ],
];

/** Why a connection failed and, where the driver's message does not make it clear, what to do. */
export function explainFailure(error: unknown): string {
  const { message, code = '' } = error as NodeJS.ErrnoException;
  const cure = CURES.find(([sign]) => sign.test(`${code}: ${message}`))?.[1];
  return cure ? `${message}. ${cure}` : message || code;
}
