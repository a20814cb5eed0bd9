import { Button, FailureAlert, Loaded, Muted, Row, Section, Stack } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyField } from '../copy-field';
import { useSource } from '../source';
import { useOverview } from '../use-overview';

export function ExportTab(): ReactNode {
  const overview = useOverview();
  const download = useMutation({ mutationFn: useSource().prepareExport, onSuccess: save });

  return (
    <Stack>
      <Section title="Download">
        <Stack>
          <p>
            The whole history in one file, an event a line, signed by this installation. It holds names,
            addresses and answers in the clear, so keep it safe. A teacher’s own download also holds their
            notes on people, and one through an auditor link does not.
          </p>
          <FailureAlert error={download.error} />
          <Row>
            <Button
              variant="primary"
              icon={Download}
              busy={download.isPending}
              onClick={() => download.mutate()}
            >
              Download History
            </Button>
          </Row>
        </Stack>
      </Section>
      <Section title="Verify">
        <Loaded query={overview} failure="The public key could not be loaded">
          {({ publicKey }) => (
            <Stack gap={6}>
              <CopyField
                label="Public Key"
                hint="Keep it apart from the file. It shows that an export comes from this installation."
                value={publicKey}
              />
              <CopyField
                label="Command"
                hint="Put the file’s name for FILE. It finds any line that was changed, added, removed or moved."
                value={`chalkpost verify FILE --key ${publicKey}`}
              />
              <Muted>
                It needs no server. Nor does <code>chalkpost replay FILE --at TIME</code>, which prints the
                state at any moment.
              </Muted>
            </Stack>
          )}
        </Loaded>
      </Section>
    </Stack>
  );
}

/** The browser streams it to disk itself, so its size does not matter. */
function save(href: string) {
  Object.assign(document.createElement('a'), { href, download: '' }).click();
}
