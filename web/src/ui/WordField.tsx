import { Field } from "./Fields";

interface Props {
  label: string;
  hint?: string;
  maxLength?: number;
  value: string;
  onInput: (text: string) => void;
}

/** A field for one word, which the device must not correct. */
export function WordField({ label, hint, maxLength = 24, value, onInput }: Props) {
  return (
    <Field label={label} hint={hint}>
      <input
        class="word-field"
        value={value}
        maxLength={maxLength}
        autocapitalize="none"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </Field>
  );
}
