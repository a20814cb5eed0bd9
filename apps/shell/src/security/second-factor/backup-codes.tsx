import { Button, DialogActions, Stack } from '@chalkpost/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './second-factor.module.css';

export function BackupCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  function download() {
    const text = `Chalkpost backup codes for ${location.host}. Each works once.\n\n${codes.join('\n')}\n`;
    const href = `data:text/plain,${encodeURIComponent(text)}`;
    Object.assign(document.createElement('a'), { href, download: 'chalkpost-backup-codes.txt' }).click();
  }

  return (
    <>
      <Stack>
        <p>Each signs you in once if you do not have your phone. Keep them safe: they are not shown again.</p>
        <ul className={styles.codes} aria-label="Backup codes">
          {codes.map((code) => (
            <li key={code}>
              <code>{code}</code>
            </li>
          ))}
        </ul>
      </Stack>
      <DialogActions>
        <Button autoFocus icon={Download} onClick={download}>
          Download
        </Button>
        <Button variant="primary" onClick={onDone}>
          Done
        </Button>
      </DialogActions>
    </>
  );
}
