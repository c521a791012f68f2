export function Alert({ words }: { words?: string | null }) {
  return words ? (
    <p class="alert" role="alert">
      {words}
    </p>
  ) : null;
}
