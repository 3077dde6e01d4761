export function maskSecrets(text: string): string {
  return text.replace(/\bsk-[\w-]{20,}/g, '[secret]')
}
