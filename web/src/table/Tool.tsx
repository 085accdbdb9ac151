import { Icon, type IconName } from "../ui/Icon";
import "./tools.css";

interface Props {
  label: string;
  icon?: IconName;
  figure?: number | string;
  onClick: () => void;
}

/** A small button beside the piles. */
export function Tool({ label, icon, figure, onClick }: Props) {
  return (
    <button type="button" class="tool" onClick={onClick}>
      {icon ? <Icon name={icon} /> : <b>{figure} </b>}
      {label}
    </button>
  );
}
