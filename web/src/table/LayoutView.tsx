import { Fan } from "../ui/cards/Fan";
import "./layout-view.css";
import type { Layout } from "../lib/wire";

/** `laid` are the cards that were laid off on its melds. */
export function LayoutView({ layout, laid }: { layout: Layout; laid?: string[] }) {
  return (
    <span class="layout-view">
      {layout.melds.map((meld) => (
        <Fan key={meld.join()} cards={meld} raised={laid} />
      ))}
      {layout.loose.length > 0 && (
        <span class="loose">
          <Fan cards={layout.loose} />
        </span>
      )}
    </span>
  );
}
