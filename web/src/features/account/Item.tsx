import type { ComponentChildren } from "preact";
import "./account.css";

const PHONE = "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2";
const TABLET = "M5 3h14a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2";
const COMPUTER = "M5 5h14v11H5zM2 19h20";
const PICTURES: Record<string, string> = {
  key: "M7.5 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM10.5 13L20 3.5M16.5 7l3 3",
  iphone: PHONE,
  android: PHONE,
  ipad: TABLET,
  tablet: TABLET,
};

interface Props {
  /** A device's system, or "key". */
  picture: string;
  title: string;
  notes: string[];
  children?: ComponentChildren;
}

/** A device or a passkey, in a list. */
export function Item({ picture, title, notes, children }: Props) {
  return (
    <li class="own-item">
      <span class="disc">
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={PICTURES[picture] ?? COMPUTER} />
        </svg>
      </span>
      <p>
        <b>{title}</b>
        {notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
      </p>
      {children}
    </li>
  );
}
