import { CannotStart } from '@chalkpost/runtime';
import { decodePart } from './url-variables';

export interface S3Settings {
  endpoint: string;
  region: string;
  bucket: string;
  /** Empty, or ends with a slash. */
  prefix: string;
  /** Whether the bucket is named in the path, and not in the host name. */
  pathStyle: boolean;
  credentials: { accessKeyId: string; secretAccessKey: string };
}

const EXAMPLE = 'https://KEY:SECRET@s3.eu-west-1.amazonaws.com/BUCKET?region=eu-west-1';

/** No error message quotes the URL, since one misplaced character can put the secret in any part of it. */
export function toS3Settings(given: string | undefined): S3Settings | undefined {
  if (!given) return undefined;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !url.username || !url.password || url.hash) {
    throw new CannotStart(`S3_URL must be a URL such as ${EXAMPLE}, with any / in the secret written as %2F`);
  }
  const [bucket, ...folders] = url.pathname.split('/').filter(Boolean).map(decoded);
  if (!bucket || !/^[\w.-]{3,255}$/.test(bucket))
    throw new CannotStart(`S3_URL must name a bucket, as in ${EXAMPLE}`);

  const { region = 'us-east-1', style = 'path', ...unknown } = Object.fromEntries(url.searchParams);
  if (Object.keys(unknown).length > 0 || !/^[\w-]+$/.test(region) || !['path', 'virtual'].includes(style)) {
    throw new CannotStart('S3_URL takes only the options region=NAME and style=path or style=virtual');
  }
  return {
    endpoint: url.origin,
    region,
    bucket,
    prefix: folders.map((folder) => `${folder}/`).join(''),
    pathStyle: style === 'path',
    credentials: { accessKeyId: decoded(url.username), secretAccessKey: decoded(url.password) },
  };
}

function decoded(part: string): string {
  return decodePart('S3_URL', part);
}
