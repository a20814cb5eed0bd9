import { limits } from '@chalkpost/contract';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** The encodings that a teacher can choose, by the detector's names for them. */
const byDetectedName = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp1257: 'windows-1257',
  'iso8859-2': 'iso-8859-2',
  'mac-roman': 'macintosh',
  cp850: 'cp850',
  'koi8-r': 'koi8-r',
  cp932: 'shift_jis',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp949: 'euc-kr',
} as const;
type DetectedName = keyof typeof byDetectedName;

export type Encoding = (typeof byDetectedName)[DetectedName];
export const encodings = [...new Set(Object.values(byDetectedName))];

export function decode(file: Buffer, encoding: Encoding): string {
  return iconv.decode(file, encoding);
}

/** The detector returns no encoding for binary data. The format's reader then refuses the file. */
export function guessEncoding(file: Buffer, maxBytes: number = limits.rosterBytes): Encoding {
  const includeEncodings = Object.keys(byDetectedName);
  const { encoding } = chardet.detect(file, { includeEncodings, maxBytes, compatNames: false });
  return byDetectedName[(encoding ?? 'utf-8') as DetectedName];
}
