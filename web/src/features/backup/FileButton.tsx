import "./backup.css";

interface Props {
  label: string;
  look?: string;
  disabled?: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, look = "", disabled, onFile }: Props) {
  function take(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
    if (file) onFile(file);
  }
  return (
    <label class={`button covered file-button ${look}`}>
      {label}
      <input type="file" disabled={disabled} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
