import { api } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';
import { Button, FailureAlert, FieldGroup, FileInput, Muted, Row } from '@chalkpost/ui';
import { useMutation } from '@tanstack/react-query';
import { ImageUp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { fileAddress, uploadFile } from '../files/requests';
import styles from './templates.module.css';

const kilobytes = limits.logoBytes / 1024;
const timeLimit = 60_000;

interface LogoFieldProps {
  logoId: string | null;
  readOnly: boolean;
  onChange: (logoId: string | null) => void;
  onUploading: (isUploading: boolean) => void;
}

export function LogoField({ logoId, readOnly, onChange, onUploading }: LogoFieldProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    mutationFn: uploadLogo,
    onMutate: () => onUploading(true),
    onSuccess: (id) => onChange(id),
    onSettled: () => onUploading(false),
  });

  return (
    <FieldGroup label="Logo" optional>
      <Row gap={3}>
        {logoId && <img className={styles.logo} src={fileAddress(logoId)} alt="Your logo" />}
        {!readOnly && (
          <Button
            size="small"
            icon={ImageUp}
            busy={upload.isPending}
            onClick={() => chooser.current?.click()}
          >
            {logoId ? 'Replace Logo' : 'Choose Logo'}
          </Button>
        )}
        {!readOnly && logoId && (
          <Button size="small" variant="ghost" onClick={() => onChange(null)}>
            Remove Logo
          </Button>
        )}
      </Row>
      <Muted>PNG, JPEG or GIF, up to {kilobytes} kB. It is shown 48 pixels high, on white.</Muted>
      <FailureAlert error={upload.error} />
      <FileInput
        ref={chooser}
        accept="image/png,image/jpeg,image/gif"
        onFiles={([file]) => file && upload.mutate(file)}
      />
    </FieldGroup>
  );
}

async function uploadLogo(file: File) {
  if (file.size > limits.logoBytes)
    throw new Error(`“${file.name}” is too large. A logo can have at most ${kilobytes} kB.`);
  const logoId = await uploadFile(file, {
    signal: AbortSignal.timeout(timeLimit),
    onProgress: () => undefined,
  });
  // The server judges it by its content, and a preview is refused for the same reasons as saving.
  await api.POST('/templates/preview', { body: { logoId } });
  return logoId;
}
