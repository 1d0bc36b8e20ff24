/** The parts of a preview that word lists and past answers share. */

import type { ComponentChildren } from "preact";
import type { Question, Skipped } from "../../generated/routes";
import { Button, count, Field, FileButton, IconButton, Notice } from "../../ui";
import "./preview.css";

/** Pasted text, and a file that stands in for it while one is chosen. */
export interface Source {
  text: string;
  file?: File;
}

export const isGiven = ({ text, file }: Source) => Boolean(file ?? text.trim());

interface SourceProps {
  label: string;
  /** What the file is of, for a screen reader. */
  subject: string;
  hint: string;
  placeholder?: string;
  source: Source;
  onChange: (source: Source) => void;
}

export function SourceField({ label, subject, hint, placeholder, source, onChange }: SourceProps) {
  const { text, file } = source;
  return (
    <div class="stack">
      {file ? (
        <div class="preview-file">
          <span>{file.name}</span>
          <IconButton
            icon="close"
            label={`Remove ${file.name}`}
            onClick={() => onChange({ text })}
          />
        </div>
      ) : (
        <Field label={label} hint={hint}>
          <textarea
            rows={4}
            value={text}
            placeholder={placeholder}
            autocapitalize="none"
            autocorrect="off"
            spellcheck={false}
            onInput={(event) => onChange({ text: event.currentTarget.value })}
          />
        </Field>
      )}
      <div class="cluster">
        <FileButton onFile={(file) => onChange({ text, file })}>
          Choose {file ? "another" : "a"} file<span class="visually-hidden"> of {subject}</span>
        </FileButton>
      </div>
    </div>
  );
}

interface AskProps {
  question: Question;
  about?: string;
  onChoose: (value: string) => void;
}

export function Ask({ question, about, onChoose }: AskProps) {
  return (
    <Notice kind="warning">
      <p>
        {about} {question.text}
      </p>
      <div class="cluster preview-choices">
        {question.choices.map(({ value, label }) => (
          <Button key={value} onClick={() => onChoose(value)}>
            {label}
          </Button>
        ))}
      </div>
    </Notice>
  );
}

interface PreviewProps {
  summary: string;
  notes: readonly string[];
  /** Given once the player has answered a question. */
  onAskAgain?: () => void;
  children: ComponentChildren;
}

/** What was understood. Nothing is stored yet. */
export function Preview({ summary, notes, onAskAgain, children }: PreviewProps) {
  return (
    <section class="preview stack" aria-label="Preview">
      <p role="status">
        <strong>{summary}</strong>
      </p>
      {notes.length > 0 && <p class="small">{notes.join(" ")}</p>}
      {children}
      {onAskAgain && (
        <div class="cluster">
          <Button kind="quiet" onClick={onAskAgain}>
            Choose again
          </Button>
        </div>
      )}
    </section>
  );
}

interface SkippedProps {
  title: string;
  total: number;
  first: readonly Skipped[];
}

export function SkippedList({ title, total, first }: SkippedProps) {
  return (
    <details open={total <= 5}>
      <summary>{title}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul class="small" tabIndex={0}>
        {first.map(({ line, text, reason }, index) => (
          <li key={index}>
            Line {count(line)}, <q dir="auto">{text}</q>: {reason}
          </li>
        ))}
        {total > first.length && <li>and {count(total - first.length)} more</li>}
      </ul>
    </details>
  );
}
